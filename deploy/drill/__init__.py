"""The drill: two replicas behind HAProxy, put through what production would do to them."""
