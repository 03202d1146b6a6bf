-- Version 1 of a scene's database. Each later version is a file of its own that changes the one
-- before it, and none is edited once it is released.

CREATE TABLE textures (
  id    INTEGER PRIMARY KEY,
  name  TEXT NOT NULL DEFAULT '',
  image BLOB NOT NULL  -- the bytes of a PNG, JPEG, BMP, TGA or PPM file
);

CREATE TABLE materials (
  id         INTEGER PRIMARY KEY,
  name       TEXT NOT NULL DEFAULT '',
  red        REAL NOT NULL DEFAULT 1 CHECK (red BETWEEN 0 AND 1),
  green      REAL NOT NULL DEFAULT 1 CHECK (green BETWEEN 0 AND 1),
  blue       REAL NOT NULL DEFAULT 1 CHECK (blue BETWEEN 0 AND 1),
  texture_id INTEGER REFERENCES textures,
  wrap       TEXT NOT NULL DEFAULT 'repeat' CHECK (wrap IN ('repeat', 'clamp'))
);

CREATE TABLE models (
  id   INTEGER PRIMARY KEY,
  name TEXT NOT NULL DEFAULT ''
);

CREATE TABLE vertices (
  model_id INTEGER NOT NULL REFERENCES models,
  number   INTEGER NOT NULL CHECK (number >= 0),
  x        REAL NOT NULL,
  y        REAL NOT NULL,
  z        REAL NOT NULL,
  normal_x REAL NOT NULL DEFAULT 0,  -- all zero: the triangle's own
  normal_y REAL NOT NULL DEFAULT 0,
  normal_z REAL NOT NULL DEFAULT 0,
  u        REAL NOT NULL DEFAULT 0,
  v        REAL NOT NULL DEFAULT 0,
  red      REAL NOT NULL DEFAULT 1 CHECK (red BETWEEN 0 AND 1),
  green    REAL NOT NULL DEFAULT 1 CHECK (green BETWEEN 0 AND 1),
  blue     REAL NOT NULL DEFAULT 1 CHECK (blue BETWEEN 0 AND 1),
  PRIMARY KEY (model_id, number)
) WITHOUT ROWID;

CREATE TABLE triangles (
  model_id    INTEGER NOT NULL REFERENCES models,
  number      INTEGER NOT NULL CHECK (number >= 0),  -- the order of drawing
  a           INTEGER NOT NULL,
  b           INTEGER NOT NULL,
  c           INTEGER NOT NULL,
  material_id INTEGER NOT NULL REFERENCES materials,
  PRIMARY KEY (model_id, number),
  FOREIGN KEY (model_id, a) REFERENCES vertices,
  FOREIGN KEY (model_id, b) REFERENCES vertices,
  FOREIGN KEY (model_id, c) REFERENCES vertices
) WITHOUT ROWID;

CREATE TABLE objects (
  id         INTEGER PRIMARY KEY,  -- the order of drawing
  name       TEXT NOT NULL DEFAULT '',
  model_id   INTEGER NOT NULL REFERENCES models,
  visible    INTEGER NOT NULL DEFAULT 1 CHECK (visible IN (0, 1)),
  x          REAL NOT NULL DEFAULT 0,
  y          REAL NOT NULL DEFAULT 0,
  z          REAL NOT NULL DEFAULT 0,
  rotation_x REAL NOT NULL DEFAULT 0,
  rotation_y REAL NOT NULL DEFAULT 0,
  rotation_z REAL NOT NULL DEFAULT 0,
  scale_x    REAL NOT NULL DEFAULT 1,
  scale_y    REAL NOT NULL DEFAULT 1,
  scale_z    REAL NOT NULL DEFAULT 1
);

CREATE TABLE cameras (
  id         INTEGER PRIMARY KEY,
  name       TEXT NOT NULL DEFAULT '',
  x          REAL NOT NULL DEFAULT 0,
  y          REAL NOT NULL DEFAULT 0,
  z          REAL NOT NULL DEFAULT 0,
  rotation_x REAL NOT NULL DEFAULT 0,
  rotation_y REAL NOT NULL DEFAULT 0,
  rotation_z REAL NOT NULL DEFAULT 0,
  projection TEXT NOT NULL DEFAULT 'perspective' CHECK (projection IN ('perspective', 'orthographic')),
  fov        REAL NOT NULL DEFAULT 45 CHECK (fov BETWEEN 0.1 AND 179),
  fov_axis   TEXT NOT NULL DEFAULT 'vertical' CHECK (fov_axis IN ('vertical', 'horizontal', 'shorter')),
  near       REAL NOT NULL DEFAULT 0.1 CHECK (near > 0),
  far        REAL NOT NULL DEFAULT 1000 CHECK (far > near),
  height     REAL NOT NULL DEFAULT 2 CHECK (height > 0)
);

-- A file holds one scene.
CREATE TABLE scene (
  id        INTEGER PRIMARY KEY CHECK (id = 1),
  camera_id INTEGER NOT NULL REFERENCES cameras,
  sun_x     REAL NOT NULL DEFAULT -0.4,  -- toward the sun
  sun_y     REAL NOT NULL DEFAULT 0.6,
  sun_z     REAL NOT NULL DEFAULT 0.7,
  ambient   REAL NOT NULL DEFAULT 0.35 CHECK (ambient BETWEEN 0 AND 1),
  CHECK (sun_x <> 0 OR sun_y <> 0 OR sun_z <> 0)
);
