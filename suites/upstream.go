package suites

import (
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/test/e2e"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/upstream"
)

const taintPropagation = "EXP_MACHINE_TAINT_PROPAGATION"

var (
	deployment = upstream.Kind("MachineDeployment")
	taints     = upstream.Text("the taint", "pre-existing-always-taint")
)

// upstreamSuites run the shared specs of sigs.k8s.io/cluster-api/test/e2e. None deletes its own cluster: teardown does, and looks for leaks.
// The spec machine-pool is behind a build tag there, which `go install` would not set.
var upstreamSuites = []Suite{
	shared("quick-start", "A cluster comes up, and its objects get back their owner references and finalizers when those are taken away.", 0,
		upstream.Spec{},
		func(r *sharedRun) {
			e2e.QuickStartSpec(r.ctx, func() e2e.QuickStartSpecInput {
				return e2e.QuickStartSpecInput{
					E2EConfig: r.config, ClusterctlConfigPath: r.settings, BootstrapClusterProxy: r.proxy, ArtifactFolder: r.artifacts, InfrastructureProvider: r.provider, SkipCleanup: true,
					ControlPlaneMachineCount: r.controlPlane(), WorkerMachineCount: r.workers(),
					PostMachinesProvisioned: r.validateOwnersAndFinalizers,
				}
			})
		}),

	shared("md-scale", "A MachineDeployment goes from one Machine to three and back, and is deleted after its Machines.", 2,
		upstream.Spec{Needs: []upstream.Need{upstream.OwnMachines}},
		func(r *sharedRun) {
			e2e.MachineDeploymentScaleSpec(r.ctx, func() e2e.MachineDeploymentScaleSpecInput {
				return e2e.MachineDeploymentScaleSpecInput{
					E2EConfig: r.config, ClusterctlConfigPath: r.settings, BootstrapClusterProxy: r.proxy, ArtifactFolder: r.artifacts, InfrastructureProvider: r.provider, SkipCleanup: true,
				}
			})
		}),

	shared("md-rollout", "Labels, timeouts and taints reach Machines and Nodes in place, and a new machine template replaces the workers.", 1,
		upstream.Spec{SharedSpec: config.SharedSpec{Flavor: "kcp-md-taints", Gate: taintPropagation}, Needs: []upstream.Need{deployment, taints}},
		func(r *sharedRun) {
			e2e.KCPAndMachineDeploymentRolloutSpec(r.ctx, func() e2e.KCPAndMachineDeploymentRolloutSpecInput {
				return e2e.KCPAndMachineDeploymentRolloutSpecInput{
					E2EConfig: r.config, ClusterctlConfigPath: r.settings, BootstrapClusterProxy: r.proxy, ArtifactFolder: r.artifacts, InfrastructureProvider: r.provider, SkipCleanup: true,
				}
			})
		}),

	shared("md-remediation", "A health check replaces a worker whose Node has an unhealthy condition.", 0,
		upstream.Spec{
			SharedSpec: config.SharedSpec{Flavor: "md-remediation"},
			Needs:      []upstream.Need{upstream.Kind("MachineHealthCheck").Or(upstream.Text("the field", "unhealthyNodeConditions"))},
		},
		func(r *sharedRun) {
			e2e.MachineDeploymentRemediationSpec(r.ctx, func() e2e.MachineDeploymentRemediationSpecInput {
				return e2e.MachineDeploymentRemediationSpecInput{
					E2EConfig: r.config, ClusterctlConfigPath: r.settings, BootstrapClusterProxy: r.proxy, ArtifactFolder: r.artifacts, InfrastructureProvider: r.provider, SkipCleanup: true,
					Flavor: r.flavor,
				}
			})
		}),

	shared("kcp-remediation", "The control plane replaces its first and second Machine while they cannot bootstrap, and its third once that is unhealthy.", 2,
		upstream.Spec{
			SharedSpec: config.SharedSpec{Flavor: "kcp-remediation", Variables: []string{"TOKEN", "SERVER"}},
			Needs:      []upstream.Need{upstream.Text("a health check for the label", "mhc-test"), upstream.Text("a bootstrap that answers with", "ack-")},
			Provokes:   []string{"bootstrap-failed", "node-never-joined"}, HoldsBootstrap: true,
		},
		func(r *sharedRun) {
			e2e.KCPRemediationSpec(r.ctx, func() e2e.KCPRemediationSpecInput {
				return e2e.KCPRemediationSpecInput{
					E2EConfig: r.config, ClusterctlConfigPath: r.settings, BootstrapClusterProxy: r.proxy, ArtifactFolder: r.artifacts, InfrastructureProvider: r.provider, SkipCleanup: true,
					Flavor: r.flavor,
				}
			})
		}),

	shared("node-drain", "A drain keeps to MachineDrainRules, waits for pods, disruption budgets and attached volumes, and ends at its timeout.", 2,
		upstream.Spec{
			SharedSpec: config.SharedSpec{Flavor: "topology"}, Needs: []upstream.Need{upstream.Topology},
			Image: "registry.k8s.io/pause:3.10.1", Provokes: []string{"drain-blocked", "deletion-blocked"},
		},
		func(r *sharedRun) {
			e2e.NodeDrainTimeoutSpec(r.ctx, func() e2e.NodeDrainTimeoutSpecInput {
				return e2e.NodeDrainTimeoutSpecInput{
					E2EConfig: r.config, ClusterctlConfigPath: r.settings, BootstrapClusterProxy: r.proxy, ArtifactFolder: r.artifacts, InfrastructureProvider: r.provider, SkipCleanup: true,
					Flavor: r.flavor, VerifyNodeVolumeDetach: true, CreateAdditionalResources: prepareDrain,
				}
			})
		}),

	shared("clusterclass-changes", "A Cluster follows changes to its ClusterClass's templates, and moves to another class in another namespace.", 2,
		upstream.Spec{SharedSpec: config.SharedSpec{Flavor: "topology"}, Needs: []upstream.Need{upstream.Topology}},
		func(r *sharedRun) {
			e2e.ClusterClassChangesSpec(r.ctx, func() e2e.ClusterClassChangesSpecInput {
				bootstrap := map[string]any{"spec.template.spec.verbosity": int64(4)}
				return e2e.ClusterClassChangesSpecInput{
					E2EConfig: r.config, ClusterctlConfigPath: r.settings, BootstrapClusterProxy: r.proxy, ArtifactFolder: r.artifacts, InfrastructureProvider: r.provider, SkipCleanup: true,
					ModifyControlPlaneFields:                                   map[string]any{"spec.kubeadmConfigSpec.verbosity": int64(4)},
					ModifyMachineDeploymentBootstrapConfigTemplateFields:       bootstrap,
					ModifyMachinePoolBootstrapConfigTemplateFields:             bootstrap,
					ModifyMachineDeploymentInfrastructureMachineTemplateFields: upstream.Fields(r.profile.MachineTemplate),
					ModifyMachinePoolInfrastructureMachinePoolTemplateFields:   upstream.Fields(r.profile.MachinePoolTemplate),
				}
			})
		}),

	shared("clusterclass-rollout", "A topology's labels, annotations and taints reach every object in place, and its other changes replace every Machine.", 2,
		upstream.Spec{SharedSpec: config.SharedSpec{Flavor: "topology-taints", Gate: taintPropagation}, Needs: []upstream.Need{upstream.Topology, taints}},
		func(r *sharedRun) {
			e2e.ClusterClassRolloutSpec(r.ctx, func() e2e.ClusterClassRolloutSpecInput {
				return e2e.ClusterClassRolloutSpecInput{
					E2EConfig: r.config, ClusterctlConfigPath: r.settings, BootstrapClusterProxy: r.proxy, ArtifactFolder: r.artifacts, InfrastructureProvider: r.provider, SkipCleanup: true,
					FilterMetadataBeforeValidation: func(o client.Object) clusterv1.ObjectMeta {
						return clusterv1.ObjectMeta{
							Labels: upstream.WithoutOwnMetadata(o.GetLabels(), r.profile), Annotations: upstream.WithoutOwnMetadata(o.GetAnnotations(), r.profile),
						}
					},
				}
			})
		}),

	shared("cluster-deletion", "A Cluster is deleted in phases: its workers, its control plane, and then its infrastructure.", 0,
		upstream.Spec{Needs: []upstream.Need{deployment.Or(upstream.Topology)}, Provokes: []string{"deletion-blocked"}},
		func(r *sharedRun) {
			e2e.ClusterDeletionSpec(r.ctx, func() e2e.ClusterDeletionSpecInput {
				return e2e.ClusterDeletionSpecInput{
					E2EConfig: r.config, ClusterctlConfigPath: r.settings, BootstrapClusterProxy: r.proxy, ArtifactFolder: r.artifacts, InfrastructureProvider: r.provider, SkipCleanup: true,
					ControlPlaneMachineCount: r.controlPlane(), WorkerMachineCount: new(max(1, *r.workers())),
					ClusterDeletionPhases: upstream.DeletionPhases(r.profile, func() string {
						return facts.Str(r.Snapshot().Cluster(), "spec", "infrastructureRef", "kind")
					}),
				}
			})
		}),
}
