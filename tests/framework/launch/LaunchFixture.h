#pragma once

#include "EngineUtils.h"
#include "LaunchEngineLoop.h"
#include "Misc/CommandLine.h"
#include "ObjectFixture.h"
#include "ScratchDirectory.h"
#include "TestFramework.h"
#include "UObject/GarbageCollection.h"
#include "Voyage.h"

/** A copy of the project with three maps: Harbor, its sublevel Cellar, and Reef. */
struct FLaunchFixture
{
	FLaunchFixture()
	{
		GVoyageEvents.Empty();
		Copy(PROJECT_DIRECTORY "/Voyage.uproject", "Copy.uproject");
		Copy(PROJECT_DIRECTORY "/Config/DefaultEngine.ini", "Config/DefaultEngine.ini");
		Copy(FORMATS_DIRECTORY "/map-v1.json", "Content/Maps/Harbor.json");
		WriteMap("Maps/Cellar", "Barrel");
		WriteMap("Maps/Reef", "Coral");
	}

	~FLaunchFixture()
	{
		GVoyageHook = nullptr;
		Loop.Exit();
		FCommandLine::Set("");
		FGarbageCollector::GetSettings() = {};
	}

	void Copy(FStringView From, FStringView To) const { Directory.Write(To, *FFileHelper::ReadText(From)); }
	void WriteMap(const FString& Name, const FString& Prop) const
	{
		const FString Text = R"({"objects": {"Map": {"$class": "World", "$objects": {"PersistentLevel": {"$objects": {
			"@": {"$class": "VoyageProp", "Label": "@", "Friend": "Map.PersistentLevel.@"}}}}}}})";
		Directory.Write("Content/" + Name + ".json", Text.Replace("@", *Prop));
	}

	/** The error, if any. */
	std::string TryStart(const FString& CommandLine)
	{
		const FStatus Status = Loop.PreInit(Directory.Root / "Copy.uproject", *CommandLine);
		return *(Status ? Loop.Init() : Status).GetError();
	}

	void Start(const FString& CommandLine)
	{
		REQUIRE(TryStart(CommandLine) == ""); // NOLINT(readability-container-size-empty): this shows the error.
		GVoyageEvents.Empty();
	}

	static std::string TakeEvents() { return *std::exchange(GVoyageEvents, {}); }
	static UVoyageInstance* GetInstance() { return GWorld->GetGameInstance<UVoyageInstance>(); }

	static EBrowseReturnVal::Type Browse(const TCHAR* URL, const UGameInstance* Instance = GetInstance())
	{
		FString Error;
		return GEngine->Browse(*Instance->GetWorldContext(), FURL(URL), Error);
	}

	static AVoyageProp* FindProp(FStringView Label, UWorld* World = GWorld)
	{
		for (AVoyageProp* Prop : TActorRange<AVoyageProp>(World))
		{
			if (Prop->Label == Label)
			{
				return Prop;
			}
		}
		return nullptr;
	}

	FScratchDirectory Directory;
	FLogCapture Log;
	FEngineLoop Loop;
};
