#include "Engine.h"
#include "Errands.h"
#include "Rules.h"
#include "ScratchDirectory.h"
#include "WorldFixture.h"

namespace
{
struct FParcelContent : FScratchDirectory
{
	FParcelContent()
	{
		FPaths::SetProjectDir(Root);
		Write("Content/Post/Box.json", R"({"objects": {"Box": {"$class": "Parcel", "Weight": 3}}})");
		Write("Content/Post/Small/Card.json", R"({"objects": {"Card": {"$class": "Parcel", "Weight": 1}}})");
		Write("Content/Post/Heavy.json", R"({"objects": {"Heavy": {"$class": "ClassAsset", "Parent": "Parcel"}}})");
		Write("Content/Postscript/Note.json", R"({"objects": {"Note": {"$class": "Parcel"}}})");
	}

	~FParcelContent() { FPaths::SetProjectDir(""); }
};

struct FParcelWorld : FParcelContent, FPlayingWorld
{
	bool IsBoxKept() const
	{
		CollectGarbage(RF_NoFlags);
		return Box.ResolveObject() != nullptr;
	}

	FSoftObjectPath Box{"/Game/Post/Box.Box"};
};
}

TEST_CASE_METHOD(FParcelWorld, "A streamable handle loads in the next frame, and holds what it loaded", "[assets]")
{
	const FLogCapture Log;
	FStreamableManager Manager;
	TSharedPtr<FStreamableHandle> Handle =
		Manager.RequestAsyncLoad({Box, "/Game/Lost.Lost"}, [] { GEvents += "Loaded "; });
	Handle->BindCancelDelegate(FStreamableDelegate::CreateLambda([] { GEvents += "Canceled "; }));
	CHECK_FALSE((Manager.IsAsyncLoadComplete(Box) || IsBoxKept()));

	SECTION("until it is dropped")
	{
		CHECK(Frame() == "Loaded");
		CHECK((Handle->HasError() && Manager.AreAllAsyncLoadsComplete() && IsBoxKept()));
		CHECK(Handle->GetLoadedAsset<UParcel>()->Weight == 3);
		CHECK_CONTAINS(Log.Text, "/Lost.{zasset,json}");
		Handle.Reset();
	}
	SECTION("or at once, when waited for")
	{
		Handle->WaitUntilComplete();
		Handle->ReleaseHandle();
		CHECK(TakeEvents() == "Loaded");
	}
	SECTION("or never, when canceled")
	{
		Handle->CancelHandle();
		CHECK(TakeEvents() == "Canceled");
	}
	CHECK(Frame() == "");
	CHECK_FALSE(IsBoxKept());

	CHECK(Manager.LoadSynchronous(TSoftObjectPtr<UParcel>(Box), true)->Weight == 3);
	CHECK(IsBoxKept());
	Manager.Unload(Box);
	CHECK_FALSE(IsBoxKept());
}

TEST_CASE_METHOD(FParcelWorld, "Packages, soft pointers and saved games load in the next frame", "[assets]")
{
	auto* Courier = Spawn<ACourier>("C");
	FOnAssetLoaded Receive;
	Receive.BindDynamic(Courier, &ACourier::Receive);
	UKismetSystemLibrary::LoadAsset(World, TSoftObjectPtr<UObject>(Box), Receive, Courier->Then(1));
	LoadPackageAsync("/Game/Postscript/Note",
		FLoadPackageAsyncDelegate::CreateLambda(
			[](const FName&, UPackage* Package, EAsyncLoadingResult::Type) { Note(Package, "Here"); }));
	UGameplayStatics::AsyncSaveGameToSlot(NewObject<UProgress>(), "Slot", 0);
	UGameplayStatics::AsyncLoadGameFromSlot("Slot", 0,
		FAsyncLoadGameFromSlotDelegate::CreateLambda(
			[](const FString&, int32, USaveGame* Game) { Note(Game->GetClass(), "Read"); }));
	CHECK(TakeEvents() == "");
	CHECK(Frame() == "/Game/Postscript/Note.Here Progress.Read C.1");
	CHECK(Courier->Parcel == Box.ResolveObject());
}

TEST_CASE_METHOD(FParcelWorld, "A folder's assets are listed, and a bad file is passed over", "[assets]")
{
	const FLogCapture Log;
	Write("Content/Post/Broken.json", "{");
	NewObject<UParcel>(CreatePackage("/Game/Post/Unsaved"), "Unsaved", RF_Public);
	const auto List = [](const char* Path, EngineUtils::EAssetToLoadType Type)
	{
		TArray<UObject*> Assets;
		EngineUtils::FindOrLoadAssetsByPath(Path, Assets, Type);
		return FString::JoinBy(Assets, " ", [](const UObject* Asset) { return Asset->GetName(); });
	};
	CHECK(List("/Game/Post", EngineUtils::ATL_Regular) == "Box Card Unsaved");
	CHECK(List("/Game/", EngineUtils::ATL_Class) == "Heavy_C");
	CHECK(List("Post", EngineUtils::ATL_Regular) == "");
	CHECK_CONTAINS(Log.Text, "Broken.json:1:2");
	CHECK_CONTAINS(Log.Text, "Post/: it is under no mount point");
	CHECK(UObjectLibrary::CreateLibrary(UProgress::StaticClass(), false, false)->LoadAssetsFromPath("/Game") == 0);
}

TEST_CASE_METHOD(FParcelWorld, "The asset manager loads and unloads by id", "[assets]")
{
	UAssetManager& Manager = UAssetManager::Get();
	CHECK(Manager.ScanPathForPrimaryAssets("Mail", "/Game/Post", UParcel::StaticClass(), false) == 2);
	const FPrimaryAssetId Id("Mail:Box");
	CHECK((Manager.GetPrimaryAssetPath(Id) == Box && !IsBoxKept()));

	Manager.LoadPrimaryAssetsWithType("Mail", {}, FStreamableDelegate::CreateLambda([] { GEvents += "Loaded"; }));
	CHECK(Frame() == "Loaded");
	REQUIRE(IsBoxKept());
	CHECK(Manager.GetPrimaryAssetObject<UParcel>(Id)->Weight == 3);
	CHECK((Manager.UnloadPrimaryAsset(Id) == 1 && !IsBoxKept()));
}

TEST_CASE_METHOD(FParcelWorld, "Importing text loads the object that it names", "[assets]")
{
	Write("Content/Broken.json", "{");
	auto* Courier = Spawn<ACourier>("C");
	const FProperty* Parcel = FindFProperty(Courier->GetClass(), "Parcel");
	CHECK(Parcel->ImportText_InContainer("Parcel'/Game/Post/Box.Box'", Courier));
	FStringOutputDevice Errors;
	CHECK_FALSE(Parcel->ImportText_InContainer("/Game/Broken.Broken", Courier, nullptr, PPF_None, &Errors));
	CHECK_CONTAINS(Errors, "Broken.json:1:2");
	CHECK(GetNameSafe(Courier->Parcel) == "Box");

	UPackage* Package = Courier->Parcel->GetPackage();
	CHECK((Package->GetLoadedPath().GetPackageName() == "/Game/Post/Box" && !Package->IsDirty()));
	Courier->Parcel->Modify();
	const FString File = Root / "Content/Post/Box.json";
	CHECK((UPackage::SavePackage(Package, nullptr, *File, {.SaveFlags = SAVE_KeepDirty}) && Package->IsDirty()));
	CHECK((SavePackage(Package).IsOk() && !Package->IsDirty()));
}

TEST_CASE_METHOD(FParcelContent, "A constructor's finder keeps its asset, and outlasts the object system", "[assets]")
{
	const FObjectSystem System;
	GENERATE(1, 2);
	static const ConstructorHelpers::FObjectFinder<UParcel> Box("/Game/Post/Box");
	static const ConstructorHelpers::FClassFinder<UParcel> Heavy("/Game/Post/Heavy");
	TObjectPtr<UObject> Found;
	Found = Box.Object;
	const TSubclassOf<UObject> Class = Heavy.Class;
	CollectGarbage(RF_NoFlags);
	CHECK((Found == FindObject<UParcel>(nullptr, "/Game/Post/Box.Box") && Box.Object->Weight == 3));
	CHECK(GetNameSafe(Class) == "Heavy_C");

	const FLogCapture Log;
	CHECK_FALSE(ConstructorHelpers::FClassFinder<AActor>("/Game/Post/Heavy").Succeeded());
	CHECK_CONTAINS(Log.Text, "Heavy_C does not derive from Actor");
}

TEST_CASE("Strip flags are read as they were written", "[assets]")
{
	TArray<uint8> Bytes;
	FMemoryWriter Writer(Bytes);
	CHECK_FALSE(FStripDataFlags(Writer, 4).IsEditorDataStripped());
	FMemoryReader Reader(Bytes);
	CHECK(FStripDataFlags(Reader).IsClassDataStripped(4));
}
