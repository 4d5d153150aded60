var empty = cells.Where(cell => cell == 0).Count();
