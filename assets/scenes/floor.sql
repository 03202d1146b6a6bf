-- A checkered floor of two triangles, which runs from far ahead to behind the camera.
-- The texture is a PPM image written as text: 64 x 64 texels in 4 x 4 squares.
WITH RECURSIVE texels (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM texels WHERE i < 4095)
INSERT INTO textures
SELECT 1, 'checkers',
       CAST('P3 64 64 255 ' || group_concat(iif((i % 64 / 16 + i / 1024) % 2, '40 70 130', '240 235 220'), ' ') AS BLOB)
FROM texels;
INSERT INTO materials (id, name, texture_id) VALUES (1, 'checkers', 1);
INSERT INTO models VALUES (1, 'floor');
INSERT INTO vertices (model_id, number, x, y, z, u, v) VALUES
  (1, 0, -6, 0, 4, 0, 0), (1, 1, 6, 0, 4, 4, 0), (1, 2, 6, 0, -20, 4, 8), (1, 3, -6, 0, -20, 0, 8);
INSERT INTO triangles VALUES (1, 0, 0, 1, 2, 1), (1, 1, 0, 2, 3, 1);
INSERT INTO objects (name, model_id) VALUES ('floor', 1);
INSERT INTO cameras (name, y, rotation_x, fov, near, far, height) VALUES ('standing', 1.6, -20, 55, 1, 100, 10);
INSERT INTO scene VALUES (1, 1, 0, 1, 0.2, 0.4);
