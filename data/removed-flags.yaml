# Flags that stop a component of Kubernetes from starting, by the first minor in which they do.
# A component has kubeadm's name. An entry is a flag, FLAG=VALUE, or FLAG!=VALUE for any other value that is not empty.
# Minor 0 has the flags that belong to another component.
0:
  apiServer: &kubelet [node-ip, node-labels, provider-id, eviction-hard, max-pods, register-with-taints, hostname-override, cgroup-driver, container-runtime-endpoint, kube-reserved, system-reserved, rotate-server-certificates, read-only-port, protect-kernel-defaults]
  controllerManager: *kubelet
  scheduler: [cloud-provider, cloud-config, node-ip, node-labels, provider-id, eviction-hard, max-pods]
24:
  apiServer: [address, port, insecure-bind-address, insecure-port, deserialization-cache-size, experimental-encryption-provider-config, target-ram-mb, enable-swagger-ui]
  controllerManager: [address, port, deployment-controller-sync-period, horizontal-pod-autoscaler-use-rest-clients]
  scheduler: [address, port]
  kubelet: [network-plugin, network-plugin-mtu, cni-bin-dir, cni-cache-dir, cni-conf-dir, docker-endpoint, image-pull-progress-deadline, dynamic-config-dir, non-masquerade-cidr]
25:
  apiServer: [service-account-api-audiences]
  controllerManager: [experimental-cluster-signing-duration]
  kubelet: [experimental-kernel-memcg-notification]
26:
  apiServer: &klog [logtostderr, alsologtostderr, log-dir, log-file, log-file-max-size, stderrthreshold]
  scheduler: *klog
  controllerManager: &klog-and-openstack [logtostderr, alsologtostderr, log-dir, log-file, log-file-max-size, stderrthreshold, cloud-provider=openstack]
  kubelet: *klog-and-openstack
27:
  controllerManager: [cloud-provider=aws, pod-eviction-timeout, enable-taint-manager]
  kubelet: [cloud-provider=aws, container-runtime, master-service-namespace]
28:
  scheduler: [lock-object-name, lock-object-namespace]
30:
  controllerManager: [cloud-provider=azure, cloud-provider=vsphere]
  kubelet: [cloud-provider=azure, cloud-provider=vsphere, azure-container-registry-config]
31:
  apiServer: [cloud-provider!=external]
  controllerManager: [cloud-provider!=external, volume-host-cidr-denylist, volume-host-allow-local-loopback, horizontal-pod-autoscaler-upscale-delay, horizontal-pod-autoscaler-downscale-delay]
  kubelet: [cloud-provider!=external, keep-terminated-pod-volumes, iptables-drop-bit, iptables-masquerade-bit]
33:
  apiServer: [cloud-provider, cloud-config]
34:
  kubelet: [cloud-config, register-schedulable]
35:
  kubelet: [pod-infra-container-image]
