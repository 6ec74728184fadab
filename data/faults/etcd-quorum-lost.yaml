doc: An OS update that passes for harmless, and so takes no lock, halts etcd for 15 seconds.
cell: quorum
rebootAgent:
  replace: --update-command=
  with: "--update-command=pkill -STOP -x etcd; sleep 15; pkill -CONT -x etcd; "
