struct Piece { public uint row, column; }

var piece = new Piece { row = 1, column = 2 };
piece.column++;
