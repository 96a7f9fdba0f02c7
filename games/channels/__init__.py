"""How we reach people. Each channel is one folder, behind the interface in `base`."""
