-- Each triangle's tip lies over the next one's base, so no order of drawing is right.
INSERT INTO materials (id, name, red, green, blue) VALUES
  (1, 'red', 0.95, 0.3, 0.25), (2, 'green', 0.3, 0.85, 0.4), (3, 'blue', 0.3, 0.5, 1);
INSERT INTO models SELECT id, name || ' blade' FROM materials;
WITH blade (number, x, y, z) AS (VALUES (0, -1.6, -0.1, -0.4), (1, -1.5, -1.2, -0.4), (2, 2.2, -0.55, 0.5))
INSERT INTO vertices (model_id, number, x, y, z) SELECT id, number, x, y, z FROM models, blade;
INSERT INTO triangles SELECT id, 0, 0, 1, 2, id FROM models;
INSERT INTO objects (name, model_id, rotation_z) SELECT name, id, 120 * (id - 1) FROM materials;
INSERT INTO cameras (name, y, z, near, far, height) VALUES ('front', 0, 6.2, 1, 50, 5);
INSERT INTO scene VALUES (1, 1, -0.2, 0.3, 0.9, 0.5);
