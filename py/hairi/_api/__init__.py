"""The functions that `hairi` exports. Their examples are doctests."""
