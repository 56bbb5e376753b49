#include "Misc/FileHelper.h"
#include "Misc/PackageName.h"
#include "Misc/Paths.h"
#include "SaveChecks.h"
#include "ScratchDirectory.h"
#include "Serialization/MemoryReader.h"
#include "Serialization/MemoryWriter.h"
#include "Serialization/ObjectAndNameAsStringProxyArchive.h"
#include "UObject/CoreRedirects.h"
#include "UObject/LoadPackage.h"
#include "UObject/SavePackage.h"
#include "UObject/StrongObjectPtr.h"

#include <csignal>
#include <sys/resource.h>

namespace
{
struct FPackageFixture : FObjectFixture
{
	FPackageFixture()
	{
		FPaths::SetProjectContentDir(Content.Root);
		USaveNode::PostLoads.Empty();
	}
	~FPackageFixture() { FPaths::SetProjectContentDir({}); }

	static USaveNode* NewAsset(const TCHAR* Package, FName Name, int32 Value = 0)
	{
		auto* Asset = NewObject<USaveNode>(CreatePackage(Package), Name, RF_Public | RF_Standalone);
		Asset->Value = Value;
		return Asset;
	}

	FScratchDirectory Content;
};
}

TEST_CASE_METHOD(FPackageFixture, "Packages that refer to each other load together, and soft references on demand")
{
	const FSaveOptions Options{.Format = GENERATE(ESaveFormat::Binary, ESaveFormat::Json)};
	USaveNode* Sword = NewAsset("/Game/Items/Sword", "Sword", 1);
	USaveNode* Smith = NewAsset("/Game/Smith", "Smith", 2);
	USaveNode* Far = NewAsset("/Game/Far", "Far", 3);
	Sword->Next = NewObject<USaveNode>(Smith, "Anvil");
	Sword->Later = Far;
	Sword->Others = {NewObject<USaveFancyNode>()};
	Smith->Next = Sword;
	Smith->Others = {Sword->Next};
	for (const UObject* Asset : {Sword, Smith, Far})
	{
		Need(SavePackage(Asset->GetPackage(), {}, Options));
	}
	CHECK(FPaths::FileExists(Content.Root / (Options.Format == ESaveFormat::Json ? "Far.json" : "Far.zasset")));
	CollectGarbage(RF_NoFlags);
	REQUIRE(FindPackage(nullptr, "/Game/Smith") == nullptr);

	Sword = LoadObject<USaveNode>(nullptr, "/Game/Items/Sword");
	REQUIRE(Sword);
	CHECK(Sword->HasAllFlags(RF_Public | RF_Standalone | RF_WasLoaded));
	CHECK(Sword->Next->GetPathName() == "/Game/Smith.Smith:Anvil");
	CHECK(CastChecked<USaveNode>(Sword->Next->GetOuter())->Next == Sword);
	CHECK(Sword->Others[0]->GetPackage() == Sword->GetPackage());
	CHECK(USaveNode::PostLoads == "Anvil Smith Sword ");
	CHECK(Sword->Later.IsPending());
	CHECK(Sword->Later.LoadSynchronous()->Value == 3);
	CHECK(FSoftObjectPath("/Game/Items/Sword.Sword").TryLoad() == Sword);
	CHECK(LoadObject<USaveNode>(nullptr, "SaveNode'/Game/Items/Sword.Sword'") == Sword);
	CHECK(LoadPackage(nullptr, "/Game/Items/Sword", LOAD_None) == Sword->GetPackage());
	CHECK(CountObjects<USaveFancyNode>() == 1);
}

TEST_CASE_METHOD(FPackageFixture, "A typed map needs only names and classes, and can be loaded twice over")
{
	Content.Write("Arena.json", R"({"objects": {"Arena": {"$class": "SaveNode", "Next": "Level", "$objects": {
		"Level": {"$class": "SaveNode", "Later": "/Game/Arena.Arena", "$objects": {
			"Guard": {"$class": "SaveActor", "Friend": "Door.Hat", "$objects": {"Body": {"Size": 3}}},
			"Door": {"$class": "SaveActor", "Friend": "/Game/Arena.Arena:Level.Guard"}}}}}}})");
	const UPackage* First = Need(TryLoadPackage(Content.Root / "Arena.json", {.bStrict = true}));
	CHECK(First->GetName() == "/Game/Arena");
	const UPackage* Second = LoadPackage(CreatePackage("/Temp/Copy"), "/Game/Arena", LOAD_None);
	for (const UPackage* Package : {First, Second})
	{
		const auto* Guard = FindObjectChecked<USaveActor>(Package, "Arena.Level.Guard");
		const auto* Door = FindObjectChecked<USaveActor>(Package, "Arena.Level.Door");
		CHECK(Guard->Body->Size == 3);
		CHECK(Guard->Friend == Door->Hat);
		CHECK(Door->Friend == Guard);
		CHECK(Guard->GetTypedOuter<USaveNode>()->Later->GetPackage() == Package);
	}
}

TEST_CASE_METHOD(FPackageFixture, "The assets of a file stay alive together, so saving it again loses none")
{
	const TStrongObjectPtr<USaveNode> Kept(NewAsset("/Game/Pair", "Kept", 1));
	const TWeakObjectPtr<USaveNode> Other = NewAsset("/Game/Pair", "Other", 2);
	Other->Next = Kept.Get();
	Need(SavePackage(Kept->GetPackage()));
	Kept->Value = 10;
	CollectGarbage(RF_NoFlags);
	REQUIRE(Other.IsValid());

	Other->MarkAsGarbage();
	CollectGarbage(RF_NoFlags);
	SECTION("one that was destroyed loads again, and its sibling is left alone")
	{
		CHECK(Need(TryLoadObject<USaveNode>("/Game/Pair.Other"))->Next == Kept.Get());
		CHECK(Kept->Value == 10);
	}
	SECTION("or is gone for good once the package is saved")
	{
		Need(SavePackage(Kept->GetPackage()));
		CHECK_CONTAINS(TryLoadObject("/Game/Pair.Other").GetError(), "there is no object");
	}
}

TEST_CASE_METHOD(FPackageFixture, "Unreal's SavePackage takes the asset, the flagged objects and what they reach")
{
	USaveNode* Asset = NewAsset("/Game/Some", "Asset");
	UPackage* Package = Asset->GetPackage();
	NewAsset("/Game/Some", "Flagged");
	NewObject<USaveNode>(Package, "Stray");
	NewObject<USaveNode>(Asset, "Unreferenced");
	const FString Filename =
		FPackageName::LongPackageNameToFilename("/Game/Some", FPackageName::GetAssetPackageExtension());
	REQUIRE(UPackage::SavePackage(Package, Asset, *Filename, {.TopLevelFlags = RF_Standalone}));
	CHECK(Need(FSavedFile::Check(Need(FFileHelper::ReadBytes(Filename)), Filename)) == 2);

	Asset->Next = NewObject<USaveNode>(CreatePackage("/Game/Other"));
	CHECK_CONTAINS(SavePackage(Package).GetError(), "where that name will not be saved");
	CHECK_CONTAINS(SavePackage(GetTransientPackage()).GetError(), "not a package that can be saved");
	CHECK_CONTAINS(SavePackage(CreatePackage("/Nowhere/A")).GetError(), "under no mount point. These exist: /Game/");
}

TEST_CASE_METHOD(FPackageFixture, "A package that cannot be loaded says why, and leaves nothing behind", "[hazard-43]")
{
	Content.Write("Good.json", R"({"objects": {"Good": {"$class": "SaveNode", "Next": "/Game/Broken.Broken"}}})");
	Content.Write("Broken.json", "{\n\"objects\": ");
	Content.Write("Late.json", R"({"objects": {"Late": {"$class": "SaveNode", "Next": "/Game/Good"},
		"Bad": {"$class": "SaveCustom", "$data": "09"}}})");
	Content.Write("Twice.json", "{}");
	Content.Write("Twice.zasset", "{}");
	Content.Write("Real.uasset", "\xC1\x83\x2A\x9E....");

	CHECK_CONTAINS(TryLoadPackage("/Game/Late").GetError(), "Late.json:2:35: Bad.$data");
	CHECK(CountObjects<USaveNode>() == 0);
	CHECK((!FindPackage(nullptr, "/Game/Late") && !FindPackage(nullptr, "/Game/Good")));
	CHECK(USaveNode::PostLoads == "");
	CHECK_CONTAINS(TryLoadPackage("/Game/Missing").GetError(), "/Missing.{zasset,json}");
	CHECK_CONTAINS(TryLoadPackage("/Game/Twice").GetError(), "has two files");
	CHECK_CONTAINS(TryLoadPackage("/Game/Real").GetError(), "Unreal Engine package");
	CHECK_CONTAINS(TryLoadObject("/Game/../Good.Good").GetError(), "is not a package name");
	// A long name is shortened between two characters.
	CHECK_CONTAINS(TryLoadPackage(FString::ChrN(199, 'a') + "é").GetError(), "aaa...' is not a package name");

	FLoadReport Report;
	CHECK(Need(TryLoadObject<USaveNode>("/Game/Good", {.Report = &Report}))->Next == nullptr);
	CHECK_CONTAINS(Report.ToString(), "Broken.json:2:12: expected a value");
	CHECK_CONTAINS(TryLoadObject("/Game/Good.Goood").GetError(), "Did you mean 'Good'?");
	CHECK_CONTAINS(TryLoadObject<USavePart>("/Game/Good").GetError(), "is a SaveNode, not a SavePart");
}

TEST_CASE_METHOD(FPackageFixture, "A load can be kept from reading other packages")
{
	Content.Write("Secret.json", R"({"objects": {"Secret": {"$class": "SaveNode"}}})");
	const FString File = FileOf("SaveNode", R"("Next": "/Game/Secret")");
	CHECK_CONTAINS(LoadGraphFromJson(File, {.bStrict = true, .bLoadOtherPackages = false}).GetError(), "may not read");
	const FString AsText = FileOf("SaveCustom", R"json("Packed": ["(Owner=/Game/Secret.Secret)"])json");
	CHECK_CONTAINS(
		LoadGraphFromJson(AsText, {.bStrict = true, .bLoadOtherPackages = false}).GetError(), "there is no object");
	CHECK(Need(LoadGraphFromJson<USaveNode>(File))->Next->GetName() == "Secret");
}

TEST_CASE_METHOD(FPackageFixture, "A long chain of packages loads without recursion")
{
	for (int32 Index = 0; Index < 300; ++Index)
	{
		Content.Write(FString::Printf("P%d.json", Index),
			FString::Printf(R"({"objects": {"A": {"$class": "SaveNode", "Next": "/Game/P%d.A"}}})", (Index + 1) % 300));
	}
	Need(TryLoadPackage("/Game/P0", {.bStrict = true}));
	CHECK(CountObjects<USaveNode>() == 300);
}

TEST_CASE_METHOD(FPackageFixture, "A save that runs out of disk is reported, and the old file stays", "[hazard-44]")
{
	auto* Root = NewObject<USaveEverything>();
	const FString Filename = Content.Root / GENERATE("Save.json", "Save.sav");
	Need(SaveGraphToFile(Root, Filename));
	const TArray<uint8> Old = Need(FFileHelper::ReadBytes(Filename));
	Root->Bytes.SetNum(100'000);

	rlimit Unlimited{};
	getrlimit(RLIMIT_FSIZE, &Unlimited);
	const rlimit Small{4096, Unlimited.rlim_max};
	const auto Handler = std::signal(SIGXFSZ, SIG_IGN);
	setrlimit(RLIMIT_FSIZE, &Small);
	const FStatus Status = SaveGraphToFile(Root, Filename);
	setrlimit(RLIMIT_FSIZE, &Unlimited);
	std::signal(SIGXFSZ, Handler);

	CHECK_CONTAINS(Status.GetError(), *Filename);
	CHECK(Need(FFileHelper::ReadBytes(Filename)) == Old);
}

TEST_CASE_METHOD(FPackageFixture, "Mount points turn package names into files and back")
{
	FPackageName::RegisterMountPoint("/Mod/", Content.Root / "Mods");
	CHECK(FPackageName::LongPackageNameToFilename("/Mod/Maps/Cave", ".json") == Content.Root / "Mods/Maps/Cave.json");
	CHECK(FPackageName::FilenameToLongPackageName(Content.Root / "Mods/Maps/Cave.json") == "/Mod/Maps/Cave");
	FPackageName::UnRegisterMountPoint("/Mod/", Content.Root / "Mods");
	CHECK_FALSE(FPackageName::IsValidLongPackageName("/Mod/Maps/Cave"));
	CHECK(FPackageName::GetLongPackagePath("/Game/Maps/Cave") == "/Game/Maps");
	CHECK(FPackageName::ObjectPathToObjectName("/Game/Items.Sword:Gem") == "Gem");

	CHECK(LoadClass<USaveNode>(nullptr, "/Script/SaveFixtures.SaveFancyNode") == USaveFancyNode::StaticClass());
	CHECK_CONTAINS(TryLoadClass("SavePart", USaveNode::StaticClass()).GetError(), "does not derive from SaveNode");
	CHECK_CONTAINS(TryLoadClass("/Script/Other.SavePart").GetError(), "Did you mean '/Script/SaveFixtures.SavePart'?");
}

TEST_CASE_METHOD(FPackageFixture, "Files with similar paths each load as a package of their own")
{
	const FScratchDirectory Elsewhere;
	const FScratchDirectory& Folder = GENERATE(false, true) ? Content : Elsewhere;
	int32 Value = 0;
	for (const char* Name : {"Slot.1", "Slot.2", "Slot.json", "slot.1", "v1.0/My Save.json", "v1_0/My Save.json"})
	{
		INFO(Name);
		const FString File = Folder.Write(
			Name, FString::Printf(R"({"objects": {"Hero": {"$class": "SaveNode", "Value": %d}}})", ++Value));
		const UPackage* Package = Need(TryLoadPackage(File));
		CHECK(FindObjectChecked<USaveNode>(Package, "Hero")->Value == Value);
		CHECK(Need(TryLoadPackage(Folder.Root / "." / Name)) == Package);
	}
}

TEST_CASE_METHOD(FPackageFixture, "The flags of a package's objects are saved, and an unknown one is reported")
{
	USaveNode* Asset = NewAsset("/Game/Flags", "Asset");
	Asset->Next = NewObject<USaveNode>(Asset, "Inner", RF_Public | RF_Transactional);
	Need(SavePackage(Asset->GetPackage(), {}, {.Format = ESaveFormat::Json}));
	Content.Write("Typo.json", FString(Content.Read("Flags.json")).Replace("Transactional", "Transactonal"));
	CollectGarbage(RF_NoFlags);

	CHECK(Need(TryLoadObject<USaveNode>("/Game/Flags.Asset"))->Next->HasAllFlags(RF_Public | RF_Transactional));
	CHECK_CONTAINS(
		TryLoadPackage("/Game/Typo", {.bStrict = true}).GetError(), "'Transactonal' is not one of the flags");
}

TEST_CASE_METHOD(FPackageFixture, "UPackage::Save says why it failed, and only a success cleans the package")
{
	USaveNode* Asset = NewAsset("/Game/Dirty", "Asset");
	UPackage* Package = Asset->GetPackage();
	const FString File = Content.Root / "Dirty.zasset";
	FStringOutputDevice Errors;
	Asset->Modify();

	CHECK_FALSE(UPackage::Save(Package, NewObject<USaveNode>(), *File, {.Error = &Errors}).IsSuccessful());
	CHECK_CONTAINS(Errors, "not in the package /Game/Dirty");
	CHECK_FALSE(UPackage::Save(Package, Asset, *Content.Root, {.Error = &Errors}).IsSuccessful());
	CHECK(Package->IsDirty());
	CHECK(UPackage::Save(Package, Asset, *File, {.SaveFlags = SAVE_KeepDirty}).IsSuccessful());
	CHECK(Package->IsDirty());
	CHECK(UPackage::Save(Package, Asset, *File, {}).IsSuccessful());
	CHECK_FALSE(Package->IsDirty());
}

TEST_CASE_METHOD(FPackageFixture, "An asset that was moved or renamed is found by its old path", "[hazard-38]")
{
	Content.Write("New/Items.json", R"({"objects": {"Sword": {"$class": "SaveNode"}}})");
	const TArray<FCoreRedirect> Redirects = {
		Need(FCoreRedirects::Parse(
			"ObjectRedirects", R"((OldName="/Game/New/Items.Blade",NewName="/Game/New/Items.Sword"))")),
		Need(FCoreRedirects::Parse(
			"PackageRedirects", R"((OldName="/Game/Old/",NewName="/Game/New/",MatchSubstring=true))"))};
	REQUIRE(FCoreRedirects::AddRedirectList(Redirects, "test"));

	const UObject* ByPath = TryLoadObject("/Game/Old/Items.Blade").GetValueOr(nullptr);
	const UPackage* Package = TryLoadPackage("/Game/Old/Items").GetValueOr(nullptr);
	const UObject* BySoftPointer =
		TSoftObjectPtr<USaveNode>(FSoftObjectPath("/Game/Old/Items.Blade")).LoadSynchronous();
	TArray<uint8> Bytes;
	FString OldPath = "/Game/Old/Items.Blade";
	FMemoryWriter Writer(Bytes);
	Writer << OldPath;
	FMemoryReader Reader(Bytes);
	UObject* ByArchive = nullptr;
	FObjectAndNameAsStringProxyArchive(Reader, GENERATE(false, true)) << ByArchive;
	CHECK(FCoreRedirects::RemoveRedirectList(Redirects, "test"));

	CHECK(GetPathNameSafe(ByPath) == "/Game/New/Items.Sword");
	CHECK(GetPathNameSafe(Package) == "/Game/New/Items");
	CHECK(BySoftPointer == ByPath);
	CHECK(ByArchive == ByPath);
}
