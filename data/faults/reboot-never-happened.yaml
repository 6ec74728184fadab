doc: The reboot command clears the sentinel and restarts only the agent.
cell: reboot
rebootAgent:
  replace: --reboot-command=/bin/systemctl reboot
  with: --reboot-command=rm /var/run/reboot-required; kill $PPID
