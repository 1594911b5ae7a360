"""Streets and Alleys, Blind Alleys and their relatives.

The names in __init__.pyi are the library; the modules beneath are its workings and may change.

>>> position = deal("blind-alleys", 1).play("AD-F")
>>> position.why_not("KH-2")
'A king needs an empty column.'
"""

import lazy_loader

__version__ = "0.4.0"

# Each name is imported when it is first used, so that a program loads only the parts that it needs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
