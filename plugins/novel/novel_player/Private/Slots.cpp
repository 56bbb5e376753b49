#include "Slots.h"

#include "HAL/PlatformMisc.h"
#include "HAL/PlatformProcess.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"

namespace ZConstruct::Novel
{
static constexpr int32 NumSlots = 9;

static FString GetSlotFile(const UNovel& Novel, int32 Slot)
{
	const FString Given = FPlatformMisc::GetEnvironmentVariable("XDG_DATA_HOME");
	const FString Data = Given.StartsWith("/") ? Given : FString(FPlatformProcess::UserHomeDir()) / ".local/share";
	return Data / "novel" / Novel.Id.ToString() / FString::Printf("slot%d.json", Slot);
}

/** A damaged one is listed too, so that loading it can say what is wrong. */
static FWebJson DescribeSlot(const UNovel& Novel, int32 Slot, const FString& Language)
{
	const FString File = GetSlotFile(Novel, Slot);
	const TResult<FString> Saved = FFileHelper::ReadText(File, FReaders::MaxRequestBytes);
	const TResult<FNovelState> State = Saved ? FNovelState::FromJson(*Saved) : Saved.GetStatus();
	return FWebJson::Object({{"slot", Slot}, {"saved", Saved.GetValueOr({})},
		{"note", State ? FNovelPlayback(Novel).GetText(State->Stage.Line, Language) : File + ": " + State.GetError()},
		{"time", IFileManager::Get().GetTimeStamp(*File).ToIso8601()}});
}

static FStatus SaveSlot(const UNovel& Novel, const FWebRequest& Request)
{
	int32 Slot = 0;
	if (!LexTryParseString(Slot, Request.GetParameter("slot")) || Slot < 1 || Slot > NumSlots)
	{
		return FStatus::Errorf("The slots are 1 to %d.", NumSlots);
	}
	const TResult<FNovelState> State = FNovelState::FromJson(Request.GetField("saved"));
	const FStatus Status = State ? FNovelPlayback(Novel).Restore(*State) : State.GetStatus();
	return Status ? FFileHelper::SaveTextAtomically(GetSlotFile(Novel, Slot), State->ToJson()) : Status;
}

void AddSlotRoutes(FWebServer& Server, const UNovel& Novel)
{
	Server.AddRoute("GET /api/slots",
		[&Novel](const FWebRequest& Request)
		{
			FWebJson Slots = FWebJson::Array();
			for (int32 Slot = 1; Slot <= NumSlots; ++Slot)
			{
				if (FPaths::FileExists(GetSlotFile(Novel, Slot)))
				{
					Slots.Add(DescribeSlot(Novel, Slot, Request.GetParameter("language")));
				}
			}
			return FWebJson::Object({{"slots", Slots}});
		});
	Server.AddRoute("PUT /api/slots/{slot}", [&Novel](const FWebRequest& Request) { return SaveSlot(Novel, Request); },
		{.MaxBodyBytes = FReaders::MaxRequestBytes});
}
}
