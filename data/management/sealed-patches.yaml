# The node image holds apiserver-patch.yaml in this folder.
kind: InitConfiguration
patches:
  directory: /etc/seatrial/management
