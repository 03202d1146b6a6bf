-- A smooth ring of 96 x 40 quads, with normals and texture coordinates.
INSERT INTO materials (id, name, red, green, blue) VALUES (1, 'copper', 0.95, 0.55, 0.3);
INSERT INTO models VALUES (1, 'torus');
WITH RECURSIVE
  grid (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM grid WHERE i < 97 * 41 - 1),
  angles AS (SELECT i, 2 * pi() * (i % 97 % 96) / 96 AS ring, 2 * pi() * (i / 97 % 40) / 40 AS tube FROM grid)
INSERT INTO vertices (model_id, number, x, y, z, normal_x, normal_y, normal_z, u, v)
SELECT 1, i, (1.3 + 0.55 * cos(tube)) * cos(ring), (1.3 + 0.55 * cos(tube)) * sin(ring), 0.55 * sin(tube),
       cos(tube) * cos(ring), cos(tube) * sin(ring), sin(tube), i % 97 / 48.0, i / 97 / 40.0
FROM angles;
WITH corners AS (SELECT number AS i FROM vertices WHERE number % 97 < 96 AND number / 97 < 40)
INSERT INTO triangles
SELECT 1, 2 * i, i, i + 1, i + 98, 1 FROM corners UNION ALL SELECT 1, 2 * i + 1, i, i + 98, i + 97, 1 FROM corners;
INSERT INTO objects (name, model_id, rotation_x, rotation_z) VALUES ('torus', 1, -50, 20);
INSERT INTO cameras (name, z, near, far, height) VALUES ('front', 5, 1, 50, 4);
INSERT INTO scene (camera_id) VALUES (1);
