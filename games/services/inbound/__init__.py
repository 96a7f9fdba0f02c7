"""Mail that comes in. Every way in calls `intake`."""
