-- A cube with a color on each side. Its triangles run counterclockwise from outside.
INSERT INTO materials (id, name, red, green, blue) VALUES
  (1, 'red', 0.95, 0.3, 0.25), (2, 'cyan', 0.25, 0.85, 0.9), (3, 'green', 0.3, 0.85, 0.4),
  (4, 'violet', 0.75, 0.4, 0.95), (5, 'blue', 0.3, 0.5, 1), (6, 'gold', 1, 0.8, 0.25);
INSERT INTO models VALUES (1, 'cube');
INSERT INTO vertices (model_id, number, x, y, z) VALUES
  (1, 0, -1, -1, -1), (1, 1, 1, -1, -1), (1, 2, -1, 1, -1), (1, 3, 1, 1, -1),
  (1, 4, -1, -1, 1), (1, 5, 1, -1, 1), (1, 6, -1, 1, 1), (1, 7, 1, 1, 1);
INSERT INTO triangles VALUES
  (1, 0, 1, 3, 7, 1), (1, 1, 1, 7, 5, 1), (1, 2, 0, 4, 6, 2), (1, 3, 0, 6, 2, 2),
  (1, 4, 2, 6, 7, 3), (1, 5, 2, 7, 3, 3), (1, 6, 0, 1, 5, 4), (1, 7, 0, 5, 4, 4),
  (1, 8, 4, 5, 7, 5), (1, 9, 4, 7, 6, 5), (1, 10, 0, 2, 3, 6), (1, 11, 0, 3, 1, 6);
INSERT INTO objects (name, model_id, rotation_y) VALUES ('cube', 1, -35);
INSERT INTO cameras (name, y, z, rotation_x, near, far, height) VALUES ('above', 2.3, 4.9, -26, 1, 50, 4);
INSERT INTO scene VALUES (1, 1, -0.3, 0.75, 0.6, 0.4);
