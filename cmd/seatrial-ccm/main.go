// Command seatrial-ccm is the cloud controller manager for the lab's container machines.
package main

import (
	"log"
	"os"

	"k8s.io/apimachinery/pkg/util/wait"
	cloudprovider "k8s.io/cloud-provider"
	"k8s.io/cloud-provider/app"
	"k8s.io/cloud-provider/app/config"
	"k8s.io/cloud-provider/names"
	"k8s.io/cloud-provider/options"
	"k8s.io/component-base/cli"
	"k8s.io/component-base/cli/flag"

	"github.com/seatrial/seatrial/internal/agents/ccm"
)

func main() {
	cloudprovider.RegisterCloudProvider(ccm.Name, ccm.New)
	defaults, err := options.NewCloudControllerManagerOptions()
	if err != nil {
		log.Fatal(err)
	}
	os.Exit(cli.Run(app.NewCloudControllerManagerCommand(
		defaults, connect, app.DefaultInitFuncConstructors, names.CCMControllerAliases(), flag.NamedFlagSets{}, wait.NeverStop)))
}

func connect(completed *config.CompletedConfig) cloudprovider.Interface {
	flags := completed.ComponentConfig.KubeCloudShared.CloudProvider
	cloud, err := cloudprovider.InitCloudProvider(flags.Name, flags.CloudConfigFile)
	if err != nil {
		log.Fatal(err)
	}
	if cloud == nil {
		log.Fatalf("--cloud-provider must be %s", ccm.Name)
	}
	return cloud
}
