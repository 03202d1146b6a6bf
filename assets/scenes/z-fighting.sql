-- A gold square 0.002 in front of a blue one, seen by a camera whose near plane is far too near.
INSERT INTO materials (id, name, red, green, blue) VALUES (1, 'blue', 0.3, 0.5, 1), (2, 'gold', 1, 0.8, 0.25);
INSERT INTO models VALUES (1, 'wall'), (2, 'poster');
WITH square (number, x, y) AS (VALUES (0, -1, -1), (1, 1, -1), (2, 1, 1), (3, -1, 1))
INSERT INTO vertices (model_id, number, x, y, z) SELECT id, number, x, y, 0 FROM models, square;
INSERT INTO triangles SELECT id, 0, 0, 1, 2, id FROM models UNION ALL SELECT id, 1, 0, 2, 3, id FROM models;
INSERT INTO objects (name, model_id, z, rotation_y, scale_x, scale_y) VALUES
  ('wall', 1, 0, 40, 2.2, 1.5), ('poster', 2, 0.002, 40, 1.5, 1);
INSERT INTO cameras (name, z, near, far, height) VALUES ('near = 0.001', 5.5, 0.001, 1000, 4), ('near = 1', 5.5, 1, 1000, 4);
INSERT INTO scene VALUES (1, 1, 0.4, 0.3, 0.9, 0.5);
