-- Two triangles that pass through each other.
INSERT INTO materials (id, name, red, green, blue) VALUES (1, 'gold', 1, 0.8, 0.25), (2, 'blue', 0.3, 0.5, 1);
INSERT INTO models VALUES (1, 'gold'), (2, 'blue');
INSERT INTO vertices (model_id, number, x, y, z) VALUES
  (1, 0, -1.8, 1.3, -0.8), (1, 1, -1.6, -1.3, -0.8), (1, 2, 1.7, 0.1, 1),
  (2, 0, 1.8, -1.3, -0.9), (2, 1, 1.5, 1.4, -0.9), (2, 2, -1.6, -0.2, 0.9);
INSERT INTO triangles VALUES (1, 0, 0, 1, 2, 1), (2, 0, 0, 1, 2, 2);
INSERT INTO objects (name, model_id) SELECT name, id FROM models;
INSERT INTO cameras (name, z, near, far, height) VALUES ('front', 5.2, 1, 50, 4);
INSERT INTO scene VALUES (1, 1, -0.2, 0.3, 0.9, 0.5);
