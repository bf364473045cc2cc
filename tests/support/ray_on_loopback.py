"""The `ray` command, for a node whose address is 127.0.0.1 and stays so.

A node that joins a cluster swaps 127.0.0.1 for an address that it finds by way of 8.8.8.8. Ray's
single-machine mode does not, but takes no second node. So only the node's own processes run in that mode.
"""

import os
from unittest.mock import patch

if __name__ == "__main__":
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "1"
    from ray.scripts.scripts import main

    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    with patch("ray._private.services.node_ip_address_from_perspective", return_value="127.0.0.1"):
        main()
