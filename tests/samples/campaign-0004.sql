-- A campaign at version 0004 of the schema, whose evening is the "dream story" of release-0.1.0/site.db.
-- Its GM's recovery code is 24 Gs. The second member has left, and the fourth place is nobody's.
INSERT INTO campaigns VALUES ('c000000000000001', '07a7d7ad690b9af8dcc90a5045afb5870ce27e62f73dbd3d1590a48064fc9c4a', '夜行列車');
INSERT INTO evenings VALUES ('8eck3607ndd51jzf', 'c000000000000001', 3, '{"en":"Low Tide","ja":"引き潮"}');
INSERT INTO members VALUES
  ('m000000000000001', 'c000000000000001', '235de260e4e481d78da9d5a181c52a7438fe0949649a0fdaed71957885265821', 'あき', 0, NULL, NULL),
  ('m000000000000002', 'c000000000000001', '4028cd37860526f2be6b87c844094fd13c18bda889f548e4580bfe4462aa931d', 'Ben', 1, NULL, NULL),
  ('m000000000000003', 'c000000000000001', '8f5778fb7fa5e2c148290b4f8685557ac92668efc3ebcb868c5814c6e389dc0b', 'Cy', 0, NULL, NULL),
  ('m000000000000004', 'c000000000000001', NULL, '', 0, NULL, NULL);
INSERT INTO member_seats VALUES
  ('8eck3607ndd51jzf', 'p1', 'm000000000000001'),
  ('8eck3607ndd51jzf', 'p2', 'm000000000000002'),
  ('8eck3607ndd51jzf', 'p3', 'm000000000000003'),
  ('8eck3607ndd51jzf', 'p4', 'm000000000000004');
