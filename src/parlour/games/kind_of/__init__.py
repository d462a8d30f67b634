"""Kind Of: describe secret words by placing tiles."""
