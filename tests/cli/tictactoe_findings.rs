//! One finding for one cause in tic-tac-toe.
