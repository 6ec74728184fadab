package secret

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func b64(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }

func pick(random *rand.Rand, alphabet string, n int) string {
	out := make([]byte, n)
	for i := range out {
		out[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(out)
}

var letters = capitals + strings.ToLower(capitals)

func generated(random *rand.Rand) string {
	return "Zq7" + pick(random, letters+digits, 6+random.IntN(30))
}

// leaks have a credential in the place of §.
var leaks = []string{
	`+ curl -u admin:§ https://repo.example/x`, `curl -sSLu 'admin:§' x`, `curl --user=admin:§ x`, `curl x --proxy-user "me@corp:§"`, `["curl","-u","admin:§"]`,
	`skopeo copy --dest-creds me:§ a b`, `docker login -u me -p § registry.example`,
	`az login --service-principal -u id -p '§' --tenant t`, `sshpass -p § ssh a`,
	`mysql -h db -uroot -p§`, `echo § | docker login --password-stdin`, `echo 'root:§' | chpasswd`, `aws configure set aws_secret_access_key §`,
	`run --client-secret=§ -v`, `run --password § -v`, `run -token '§'`, `args ["--api-key","§"]`, `machine example.test login me password §`,
	`GET https://a.blob.example/c?sv=2022-11-02&sig=§%2B%3D: 403`, `https://b.s3.example/k?X-Amz-Date=1&X-Amz-Signature=§&a=b`,
	`https://b/k?X-Goog-Signature=§`,
	`https://b/k?X-Amz-Security-Token=§&a=b`, `https://swift/v1/a?temp_url_sig=§&temp_url_expires=1`,
	`https://maps.example/?key=§`, `https://a/?access_token=§#x`,
	`Get "https://administrator@vsphere.local:§@vcenter.example/sdk": EOF`, `https://me:a@§@host/`, `https://me:a/§@host/`, `https://§@github.example/a.git`,
	`redis://:§@cache:6379`, `postgres://me:§@db/x`, `me:§@tcp(db:3306)/x`, `proxy me:§@proxy.example:3128`,
	`Server=db;User Id=sa;Password=§;Encrypt=true`, `Driver={x};Pwd={a;§};`,
	`AccountName=a;AccountKey=§==;EndpointSuffix=x`, `Endpoint=sb://a/;SharedAccessKey=§=`,
	`host=db user=me password=§ sslmode=disable`, `grant_type=client_credentials&client_secret=§&scope=x`,
	`<Login><userName>a</userName><password>§</password></Login>`, `<wsse:Password Type="text">§</wsse:Password>`,
	`<AdminPassword><![CDATA[§]]></AdminPassword>`,
	"<SecretAccessKey>\n  §\n</SecretAccessKey>", `<Property oe:key="password" oe:value="§"/>`, `<login password="§"/>`, `<entry key="token">§</entry>`,
	`<name>API_TOKEN</name><value>§</value>`,
	`patch {"env":[{"name":"HCLOUD_TOKEN","value":"§"}]} is invalid`, `{"value": "§", "name": "DB_PASSWORD"}`, `EnvVar{Name:API_KEY,Value:§,ValueFrom:nil,}`,
	`[map[name:OS_PASSWORD value:§]]`, `core.EnvVar{Name:"TOKEN", Value:"§"}`,
	`{'name': 'TOKEN', 'value': '§'}`, "{\n  \"name\": \"TOKEN\",\n  \"value\": \"§\"\n}",
	"env:\n- name: DB_PASSWORD\n  value: §\n", `"Env":["A=b","GOVC_PASSWORD=§"]`, `{"aadClientSecret": "§"}`,
	`{User:me Password:§ Insecure:true}`, `:password => "§"`,
	`headers map[X-Auth-Token:[§]]`, `{"X-Api-Key":["§"]}`, `http.Header{"X-Subject-Token":[]string{"§"}}`, `-H 'X-Vault-Token: §'`, `PRIVATE-TOKEN: §`,
	`Authorization: Bearer §`, `authorization: token §`, `map[Authorization:[Basic §]]`, `Proxy-Authorization: Negotiate §`, `Cookie: a=b; session=§`,
	`Set-Cookie: vmware_soap_session=§; Path=/`, `Cookie: a="b"; session="§"`,
	`Authorization: AWS4-HMAC-SHA256 SignedHeaders=host, Signature=§`, `Authorization: SharedKey account:§`,
	`login refused for password: §`, `bad token: §`, `invalid token "§"`, `the API key § was revoked`, `the password is §.`, `got bearer §`,
	"privateKey: |\n  §\nnext: 1\n", "kind: Secret\nstringData:\n  a: §\n", `applying {"kind":"Secret","data":{"a":"§"}}`, `map[data:map[a:§] kind:Secret]`,
	"-----BEGIN RSA PRIVATE KEY-----\n§\n-----END RSA PRIVATE KEY-----", `jwt eyJhbGciOiJub25lIn0.e30.§`, `usermod -p $6$saltsaltsalt$§ root`,
}

// ordinary texts have no credential.
var ordinary = []string{
	"token is expired", "token: expired", `secret "x" not found`, `secrets "demo-7v2v4-kubeconfig" not found`, "password authentication failed",
	`password authentication failed for user "admin1"`, "failed to get token: connection refused", "token: connection refused", "the flag --token is required",
	"failed to get secret: demo-7v2v4-kubeconfig not found", `"Reconciling" Secret="demo/demo-7v2v4-ca"`, "invalid credentials: 401 Unauthorized",
	"failed to refresh token: AADSTS700016: Application not found", "credentials: NoCredentialProviders: no valid providers in chain",
	"token: oauth2: cannot fetch token: 400",
	"failed to retrieve credentials: EC2RoleRequestError: no EC2 instance role found",
	`Post "https://login.example/oauth2/token": dial tcp 10.0.0.1:443: i/o timeout`,
	"open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory",
	"arn:aws:secretsmanager:us-east-1:123456789012:secret:cluster-a1B2c3",
	`"failed to get token:" err="EOF"`, `{"msg":"bad token:","level":"error"}`, "token= err=EOF",
	"Authorization failed", "invalid bearer token, token has expired",
	"Basic authentication is disabled", "bearer authentication failed", "x509: certificate signed by unknown authority", "signature=invalid sig=SIGTERM",
	"registry.k8s.io/pause:3.10@sha256:ee6521f290b2168b6e0935a181d4cff9be1ac3f505666ef0e3c98fae8199917a", "docker://nginx:latest@sha256:ee6521f290b2168b6e09",
	"oci://registry:5000/charts/a@sha256:ee6521f290b2168b6e09", "ghcr.io/a/kube-auth:v1.2.3 kube-auth:v1.2.3 auth:5000",
	"uid 9d0b94c1-d192-4c25-9d60-3b80cbfb3b97",
	"aws:///us-east-1a/i-0123456789abcdef0",
	"azure:///subscriptions/9d0b94c1-d192-4c25-9d60-3b80cbfb3b97/resourceGroups/MC_a1/providers/Microsoft.Compute/virtualMachines/vm0",
	"docker:////a at https://example.test:6443/api?x=a@b", "ssh://git@example.test:22/a.git", "serviceAccount:capg@project-1.iam.gserviceaccount.com",
	"docker run -u 1000:1000 -p 8080:80 a", "kubectl --user=system:kube-proxy", "journalctl -u kubelet",
	"mkdir -p /etc/a1", "curl -fsSL https://example.test:8443/a",
	"--token-file=/etc/token --use-service-account-credentials=true --bypass=yes --kubelet-client-key=/etc/kubernetes/pki/a.key",
	"--var API_TOKEN=... --token <token>",
	"--discovery-token-ca-cert-hash sha256:ee6521f290b2168b6e0935a181d4cff9", "Secret:nil,ServiceAccountToken:&ServiceAccountTokenProjection{Path:token,}",
	`{"name":"TOKEN","valueFrom":{"secretKeyRef":{"name":"cloud-1","key":"token"}}}`, "map[secret:map[secretName:cloud-1]]",
	"<message>bad token</message><code>A1b2C3d4e5</code>",
	`Event "ledger.18f47c8cdebdd0d4" on worker.examplecompany01.test`, "key=node-role.kubernetes.io/control-plane",
	"[sig-auth] ServiceAccounts should mount an API token into pods",
	"secretName: cloud\nautomountServiceAccountToken: true\nsecret:\n  name: x\npassword: ${PASSWORD}\n", "token expiresIn=3600s", "PWD=/srv", "pass=12 fail=0",
}

func toJSON(text string) string {
	out, _ := json.Marshal(text) // it is a string
	return string(out)
}

var escapes = []func(string) string{strconv.Quote, toJSON, html.EscapeString, url.PathEscape}

func TestNoFormLeaksHoweverItIsQuoted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, form := range leaks {
		for round := range 12 {
			value := generated(random)
			text := strings.ReplaceAll(form, "§", value)
			for range round % 3 {
				// Escapes are taken off line by line, and HTML's leave line breaks as they are.
				if next := escapes[random.IntN(len(escapes))](text); !strings.Contains(next, "\n") {
					text = "error " + next
				}
			}
			before, after := "first line\n", "\nlast line"
			got := Redact(before + text + after)
			if strings.Contains(got, value[len(value)-6:]) || !strings.HasPrefix(got, before) || !strings.HasSuffix(got, after) || Redact(got) != got {
				t.Errorf("%s\nbecomes %s", text, got)
				break
			}
		}
	}
}

func TestTheWordsAroundACredentialStay(t *testing.T) {
	for _, want := range []string{
		`GET https://a.example/c?sv=2022-11-02&sig=§: 403`, `curl -u admin:§ https://repo.example/x`,
		`https://a/?token=§&page=2`, `Server=db;Password=§;Encrypt=true`,
		`Get "https://administrator@vsphere.local:§@vcenter.example/sdk": EOF`, `<userName>a</userName><password>§</password>`, `map[X-Auth-Token:[§]] failed`,
		`patch {\"env\":[{\"name\":\"HCLOUD_TOKEN\",\"value\":\"§\"}]} is invalid`, `Authorization: Bearer § was refused`, `msg="a:\npassword: §" b=1`,
	} {
		if got := RedactLog(strings.ReplaceAll(want, "§", "Zq7aroundXy9")); got != strings.ReplaceAll(want, "§", Mark) {
			t.Errorf("got %s", got)
		}
	}
}

func TestWellKnownTokensNeedNoName(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	const hexadecimal = "0123456789abcdef"
	some := func(n int) string { return pick(random, letters+digits, n-1) + "7" }
	for _, token := range []string{
		"ghp_" + some(36), "github_pat_" + some(82), "glpat-" + some(20), "AKIA" + pick(random, capitals, 15) + "7", "AIza" + some(35), "ya29." + some(60),
		"dop_v1_" + pick(random, hexadecimal, 64), "xoxb-1234567890-1234567890-" + some(24), "hvs." + some(95), "sha256~" + some(43), "abc8Q~" + some(34),
		"gAAAAA" + some(100), "LTAI" + some(20), "sk_live_" + some(24), "abc123." + pick(random, "ghijklmnop", 16),
	} {
		for _, around := range []string{"§", "refused §, twice", "(§)", "with §.", `"§"`, "id=§&a"} {
			if got := Redact(strings.ReplaceAll(around, "§", token)); got != strings.ReplaceAll(around, "§", Mark) {
				t.Errorf("%s: got %s", token, got)
			}
		}
	}
}

func TestOrdinaryTextStaysWhole(t *testing.T) {
	for _, text := range ordinary {
		for _, escape := range []func(string) string{strings.Clone, strconv.Quote, toJSON, html.EscapeString} {
			if text := escape(text); RedactLog(text) != text {
				t.Errorf("%s\nbecomes %s", text, RedactLog(text))
				break
			}
		}
	}
	random := rand.New(rand.NewPCG(3, 3))
	for range 1000 {
		text := "E0101 reconcile"
		for range 3 {
			text += []string{"; ", "\n", " (1), "}[random.IntN(3)] + strings.Split(ordinary[random.IntN(len(ordinary))], "\n")[0]
		}
		if got := Redact(text); got != text {
			t.Fatalf("%s\nbecomes %s", text, got)
		}
	}
}

func TestSplicedTextIsRedactedOnce(t *testing.T) {
	random, forms := rand.New(rand.NewPCG(6, 6)), slices.Concat(leaks, ordinary, []string{"\n", "\r\n", `\`, "%", "&", "é", "\xff", `\u00e9`, "&nbsp;"})
	for range 3000 {
		text := ""
		for range 4 {
			form := strings.ReplaceAll(forms[random.IntN(len(forms))], "§", generated(random))
			form = append(slices.Clone(escapes), b64, strings.Clone, strings.Clone, strings.Clone)[random.IntN(len(escapes)+4)](form)
			text += form[random.IntN(len(form)/2+1) : len(form)-random.IntN(len(form)/2+1)]
		}
		for _, redact := range []func(string) string{Redact, RedactLog} {
			if once := redact(text); redact(once) != once {
				t.Fatalf("%q\nonce  %q\ntwice %q", text, once, redact(once))
			}
		}
	}
}

func TestALearntValueIsFoundInEverySpelling(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	spell := append(slices.Clone(escapes), strings.Clone, url.QueryEscape, b64,
		func(s string) string { return toJSON(toJSON(s)) }, func(s string) string { return url.QueryEscape(url.QueryEscape(s)) },
		func(s string) string { return base64.RawURLEncoding.EncodeToString([]byte("me:" + s)) }, func(s string) string { return b64("a" + s + "!") },
		func(s string) string { return hex.EncodeToString([]byte(s)) }, func(s string) string { return fmt.Sprintf("%d", []byte(s)) })
	for range 100 {
		value := "k" + pick(random, letters+digits+` !"#&'+/:<=>?@\~`, 8+random.IntN(12)) + "7X"
		Learn("password", value)
		for i, f := range spell {
			got, ok := strings.CutPrefix(Redact("refused "+f(value)+" twice"), "refused ")
			if !ok || !strings.Contains(got, Mark) || len(got) > len(`bWU6REDACTEDIQ== twice`) {
				t.Fatalf("%q in spelling %d leaves %q", value, i, got)
			}
		}
	}
}

func TestWhatIsLearnt(t *testing.T) {
	for _, c := range []struct{ name, content, value string }{
		{"password", "", "hunter2"}, {"password", "", "correct horse battery staple"}, {"token", "", "OnlyLettersInThisOne"}, {"hcloud", "", "Ab01learntXy9"},
		{"value", "", "P@ss!w0rd"}, {"key", "", "my-own-key-1"}, {"clientSecret", "", "9d0b94c1-d192-4c25-9d60-3b80cbfb3b98"},
		{"clouds.yaml", "clouds:\n  a:\n    auth:\n      password: §\n", "in-yaml-4-you"}, {"url", "https://me:§@example.test", "in-a-url-5"},
		{".dockerconfigjson", `{"auths":{"r":{"auth":"` + b64("me:Dock3rPassword") + `"}}}`, "Dock3rPassword"},
		{"credentials", b64("[default]\naws_secret_access_key = in/Base64+twice\n"), "in/Base64+twice"},
	} {
		if Learn(c.name, strings.ReplaceAll(c.content, "§", c.value)); c.content == "" {
			Learn(c.name, c.value)
		}
		if got := Redact("refused " + c.value + " twice"); got != "refused REDACTED twice" {
			t.Errorf("%s: got %s", c.name, got)
		}
	}
	Public("prod-cluster-7")
	for _, pair := range []string{
		"password=password", "password=kubernetes", "token=us-east-1", "password=prod-cluster-7",
		"region=eu-frankfurt-1", "username=Administrator1", "port=644300",
		"expiration=2027-01-01T06:00:00Z", "subscription=9d0b94c1-d192-4c25-9d60-3b80cbfb3b97",
		"projectID=0123456789abcdef0123456789abcdef", "cidr=192.168.100.0/24",
		"imagePullSecret=registry-login", "token=connection refused", "secretKey=admin-password",
		"auth=https://keystone.example:5000/v3", "flavor=Standard_D2s_v3",
		"a=registry.k8s.io/pause:3.10", "a=abc123def456.eks.example.com", "token=v1.34.3", "credentials=/etc/cloud/key.json",
	} {
		name, value, _ := strings.Cut(pair, "=")
		if Learn(name, value); Redact("in "+value+" now") != "in "+value+" now" {
			t.Errorf("%s was learnt", pair)
		}
	}
}

func BenchmarkLog(b *testing.B) {
	const line = `I1225 11:44:55.056733       1 event.go:389] "Event occurred" object="kube-system/cloud-controller-manager" key="demo/demo-md-846mw-rp9f9" ` +
		`reconcileID="9d0b94c1-d192-4c25-9d60-3b80cbfb3b97" err="Get \"https://10.0.0.1:6443/api\": secret \"demo-kubeconfig\" not found"` + "\n"
	log := strings.Repeat(line, 4000)
	b.SetBytes(int64(len(log)))
	for b.Loop() {
		RedactLog(log)
	}
}

func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		gitleaksRules()
	}
}
