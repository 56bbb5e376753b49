#include "Gate.h"
#include "Misc/PackageName.h"
#include "ObjectFixture.h"
#include "ScratchDirectory.h"
#include "TestFramework.h"
#include "UObject/ClassAsset.h"
#include "UObject/LoadPackage.h"
#include "UObject/SavePackage.h"
#include "UObject/StrongObjectPtr.h"

namespace
{
/** Has the version-1 sample at /Assets/Vault. */
struct FClassAssetFixture : FObjectFixture
{
	FClassAssetFixture()
	{
		FPackageName::RegisterMountPoint("/Assets/", Directory.Root);
		Directory.Write("Vault.json", *FFileHelper::ReadText(FORMATS_DIR "/class-asset-v1.json"));
	}
	~FClassAssetFixture() { FPackageName::UnRegisterMountPoint("/Assets/", Directory.Root); }

	void WriteAsset(const FString& Name, const FString& Fields) const
	{
		Directory.Write(
			Name + ".json", R"({"objects": {")" + Name + R"(": {"$class": "ClassAsset", )" + Fields + "}}}");
	}

	/** Why the asset Bad does not load, having checked that no class is left. */
	FString ErrorOfAsset(const FString& Fields) const
	{
		WriteAsset("Bad", Fields);
		FString Error = TryLoadClass("/Assets/Bad").GetError();
		CHECK_FALSE(FindObject<UObject>(nullptr, "/Assets/Bad.Bad_C"));
		CHECK_FALSE(FindObject<UObject>(nullptr, "/Assets/Bad.Default__Bad_C"));
		return Error;
	}

	FScratchDirectory Directory;
};

void CheckIsSampleVault(const UClass* Class)
{
	REQUIRE(Class);
	const UGate* Gate = NewObject<UGate>(nullptr, Class);
	CHECK(Gate->Health == 500);
	CHECK(Gate->Lock->Strength == 8);
	CHECK(*GetPropertyValue<int32>(Gate, "Code") == 1234);
	CHECK(*GetPropertyValue<EGateMetal>(Gate, "Keys[Main]") == EGateMetal::Gold);
	CHECK(Gate->Implements<UKnockable>());
}
}

TEST_CASE_METHOD(FClassAssetFixture, "The version-1 class asset loads by each form of its path", "[classes][formats]")
{
	const UClass* Class = LoadClass<UGate>(nullptr, "/Assets/Vault.Vault_C");
	CheckIsSampleVault(Class);
	CHECK(Class->GetToolTipText().ToString() == "Holds gold.");
	CHECK(LoadClass<UGate>(nullptr, "/Assets/Vault") == Class);
	CHECK(LoadObject<UClassAsset>(nullptr, "/Assets/Vault.Vault")->GetGeneratedClass() == Class);
}

TEST_CASE_METHOD(FClassAssetFixture, "A class asset survives being saved in the binary form", "[classes]")
{
	REQUIRE(SavePackage(*TryLoadPackage("/Assets/Vault"), Directory.Root / "Vault.zasset").GetError() == "");
	REQUIRE(IFileManager::Get().Delete(*(Directory.Root / "Vault.json")));
	CollectGarbage(RF_NoFlags);
	REQUIRE_FALSE(FindFirstObject<UClass>("Vault_C"));

	CheckIsSampleVault(*TryLoadClass("/Assets/Vault"));
}

TEST_CASE_METHOD(
	FClassAssetFixture, "Parents, property types and references load the class assets they name", "[classes]")
{
	WriteAsset("Deep", R"("Parent": "/Assets/Vault", "Defaults": {"Sibling": "/Assets/Side"},
		"Properties": [{"Name": "Next", "Type": "TObjectPtr</Assets/Deep>"}, {"Name": "Side", "Type": "/Assets/Side*"}])");
	WriteAsset(
		"Side", R"("Parent": "UGate", "Properties": [{"Name": "Back", "Type": "TWeakObjectPtr</Assets/Deep>"}])");

	const TResult<UGate*> Gate =
		LoadGraphFromJson<UGate>(R"({"objects": {"G": {"$class": "/Assets/Deep", "Code": 7}}})");
	REQUIRE(Gate.GetError() == "");
	CheckIsSampleVault(Gate->GetClass());
	CHECK(*GetPropertyValue<int32>(*Gate, "Code") == 7);
	CHECK(Gate->Sibling->GetName() == "Side_C");
}

TEST_CASE_METHOD(FClassAssetFixture, "A saved instance brings its collected class back", "[classes][gc]")
{
	TStrongObjectPtr<UGate> Gate(NewObject<UGate>(nullptr, *TryLoadClass("/Assets/Vault")));
	Gate->Lock->Strength = 1;
	const FString Json = *SaveGraphToJson(Gate.Get());
	CHECK_FALSE(Json.Contains("Health"));

	CollectGarbage(RF_NoFlags);
	CHECK(LoadObject<UClassAsset>(nullptr, "/Assets/Vault")->GetGeneratedClass() == Gate->GetClass());
	Gate.Reset();
	CollectGarbage(RF_NoFlags);
	REQUIRE_FALSE(FindFirstObject<UClass>("Vault_C"));

	const UGate* Loaded = *LoadGraphFromJson<UGate>(Json);
	CHECK(Loaded->Health == 500);
	CHECK(Loaded->Lock->Strength == 1);
}

TEST_CASE_METHOD(
	FClassAssetFixture, "A bad class asset fails to load, names the cause, and loads once mended", "[classes]")
{
	CHECK_CONTAINS(ErrorOfAsset(R"("Parent": "Gait")"), "Bad.json");
	CHECK_CONTAINS(ErrorOfAsset(R"("Parent": "Gat")"), "Did you mean 'Gate'?");
	CHECK_CONTAINS(ErrorOfAsset(R"("Meta": {})"), "Parent: it is missing");
	CHECK_CONTAINS(ErrorOfAsset(R"("Parent": "Gate", "Interfaces": ["Nope"])"), "Interfaces[0]");
	CHECK_CONTAINS(
		ErrorOfAsset(R"("Parent": "Gate", "Properties": [{"Name": "A", "Type": "flaot"}])"), "Properties[0] 'A'");
	CHECK_CONTAINS(ErrorOfAsset(R"("Parent": "Gate", "Defaults": {"Health": "lots"})"), "Health");
	CHECK_CONTAINS(ErrorOfAsset(R"("Parent": "Gate", "Defaults": {"Helth": 1})"), "Did you mean 'Health'?");

	WriteAsset("Other", R"("Parent": "/Assets/Bad")");
	CHECK_CONTAINS(ErrorOfAsset(R"("Parent": "/Assets/Other")"),
		"cycle: /Assets/Bad.Bad -> /Assets/Other.Other -> /Assets/Bad.Bad");
	CHECK_CONTAINS(ErrorOfAsset(R"("Parent": "Gate", "Properties": [{"Name": "A", "Type": "/Assets/Other*"}])"),
		"is not finished");

	WriteAsset("Bad", R"("Parent": "Gate")");
	CHECK(TryLoadClass("/Assets/Other").GetError() == "");
}

TEST_CASE_METHOD(FClassAssetFixture, "The classes that a load allows also limit a class asset's defaults", "[classes]")
{
	WriteAsset("Sly", R"("Parent": "Gate", "Defaults": {"SharedLock": {"$class": "GateLock"}})");
	CHECK_CONTAINS(
		TryLoadClass("/Assets/Sly", nullptr, {.AllowedClasses = {UClassAsset::StaticClass()}}).GetError(), "GateLock");
	CHECK(TryLoadClass("/Assets/Sly").GetError() == "");
}
