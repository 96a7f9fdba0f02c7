#!/usr/bin/env python
from tortuga_site.cli import main

if __name__ == "__main__":
    main()
