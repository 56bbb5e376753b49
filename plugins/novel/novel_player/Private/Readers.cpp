#include "Views.h"

namespace ZConstruct::Novel
{
FReaders::FReaders(FWebServer& Server, const FNovelProject& InProject, FReaderRules InRules)
	: Project(InProject)
	, Rules(MoveTemp(InRules))
{
	const FWebRouteOptions Options{.MaxBodyBytes = MaxRequestBytes, .bPublic = Rules.bIsPublic};
	Server.AddRoute(
		"GET /api/game", [this](const FWebRequest& Request)
		{ return DescribeGame(*Project.Novel, Request.GetParameter("language")).Set("hasSlots", Rules.bHasSlots); },
		Options);
	Server.AddRoute(
		"GET /api/scenes/{scene}/assets", [this](const FWebRequest& Request)
		{ return PackSceneAssets(Project, Request.GetParameter("scene")); }, Options);
	Server.AddRoute("POST /api/readers", [this](const FWebRequest& Request) { return Admit(Request); }, Options);
	Server.AddRoute("POST /api/readers/{reader}", [this](const FWebRequest& Request) { return Act(Request); }, Options);
	Server.AddRoute(
		"DELETE /api/readers/{reader}",
		[this](const FWebRequest& Request)
		{
			Readers.Remove(Request.GetParameter("reader"));
			return FStatus::Ok();
		},
		Options);
}

bool FReaders::HasExpired(const FReader& Reader) const
{
	return FPlatformTime::Seconds() - Reader.LastSeen > Rules.IdleSeconds;
}

FWebResponse FReaders::Admit(const FWebRequest& Request)
{
	for (auto It = Readers.CreateIterator(); It; ++It)
	{
		HasExpired(It.Value()) ? It.RemoveCurrent() : void();
	}
	if (Readers.Num() >= Rules.MaxReaders)
	{
		return FWebResponse::Error(503, "Too many people are reading just now. Try again later.");
	}
	FNovelPlayback Playback(*Project.Novel);
	FStatus Outcome;
	if (Request.Json->HasField("saved"))
	{
		const TResult<FNovelState> State = FNovelState::FromJson(Request.GetField("saved"));
		if (const FStatus Status = State ? Playback.Restore(*State) : State.GetStatus(); !Status)
		{
			return Status;
		}
	}
	else
	{
		Outcome = Rules.Start ? Rules.Start(Playback, Request) : Playback.Start();
	}
	return Show(FWebServer::MakeToken(), Playback, Outcome, Request);
}

FWebResponse FReaders::Act(const FWebRequest& Request)
{
	const FString Secret = Request.GetParameter("reader");
	const FReader* Reader = Readers.Find(Secret);
	if (!Reader || HasExpired(*Reader))
	{
		return FWebResponse::Error(410, "This game was left for too long. Start it again, or load a saved one.");
	}
	FNovelPlayback Playback(*Project.Novel);
	const FString Action = Request.GetField("action");
	if (const FStatus Restored = Playback.Restore(Reader->State); !Restored || Action == "look")
	{
		return Show(Secret, Playback, Restored, Request);
	}
	int32 Choice = 0;
	const bool bFits = Action == "click" ? Playback.GetStatus() == ENovelStatus::Click
										 : Action == "choose" && LexTryParseString(Choice, Request.GetField("choice"))
			&& Playback.GetChoices().IsValidIndex(Choice);
	if (!bFits)
	{
		return FStatus::Error("The action is look, click where the story waits for one, or choose with a choice.");
	}
	const FStatus Outcome = Playback.Continue(Choice);
	return Show(Secret, Playback, Outcome, Request);
}

FWebResponse FReaders::Show(
	const FString& Secret, const FNovelPlayback& Playback, const FStatus& Outcome, const FWebRequest& Request)
{
	FReader& Reader = Readers.FindOrAdd(Secret);
	Reader.LastSeen = FPlatformTime::Seconds();
	if (const FNovelLanguage* Language = Project.Novel->FindLanguage(Request.GetField("language")))
	{
		Reader.Language = Language->Code;
	}
	FWebJson View = DescribeView(Playback, Reader.Language).Set("reader", Secret);
	if (Outcome)
	{
		Reader.State = Playback.GetState();
	}
	else
	{
		View.Set("status", "failed").Set("error", Outcome.GetError());
	}
	if (Rules.ExtendView)
	{
		Rules.ExtendView(Playback, View);
	}
	return View;
}
}
