"""Messages to and from bytes: strict for requests, lenient for answers, led by the descriptors."""
