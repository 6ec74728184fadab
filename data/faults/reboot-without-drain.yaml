doc: The reboot agent drains only the pods of a selector that matches none.
cell: reboot
rebootAgent:
  replace: --drain-timeout=0s
  with: --drain-pod-selector=drain=yes
