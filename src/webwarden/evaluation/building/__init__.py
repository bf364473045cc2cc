"""Building labelled data sets from the attacks that the injection suite plants."""
