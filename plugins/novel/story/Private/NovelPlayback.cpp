#include "Novel/NovelPlayback.h"

template <class T>
static const T* FindNamed(const TArray<TObjectPtr<T>>& Parts, const FString& Name)
{
	// A saved game comes from anybody, and a name that is made is never freed.
	const FName Wanted = Name.Len() < NAME_SIZE ? FName(*Name, FNAME_Find) : FName();
	const auto* Found = Parts.FindByPredicate([&](const T* It) { return It->GetFName() == Wanted; });
	return Found ? Found->Get() : nullptr;
}

FNovelPlayback::FNovelPlayback(const UNovel& InNovel)
	: Novel(InNovel)
{
	State.Story = Novel.Id;
}

FStatus FNovelPlayback::Start()
{
	return StartAt(*Novel.ProjectGraph->GetEntry());
}

FStatus FNovelPlayback::StartAt(const UNovelNode& Node)
{
	SetScene(Cast<UNovelScene>(Node.GetOuter()));
	if (Scene)
	{
		const auto* Starter = Novel.ProjectGraph->Nodes.FindByPredicate(
			[&](const UNovelNode* It)
			{
				const auto* Start = Cast<UNovelStartSceneNode>(It);
				return Start && Start->Scene == Scene;
			});
		ProjectNode = Starter ? Starter->Get() : nullptr;
		State.ProjectNode = Starter ? ProjectNode->GetName() : FString();

		const TMap<const UNovelNode*, const UNovelNode*> Before = Scene->FindReachable();
		TArray<const UNovelNode*> Way;
		for (const UNovelNode* It = Before.FindRef(&Node); It; It = Before.FindRef(It))
		{
			Way.Add(It);
		}
		while (!Way.IsEmpty())
		{
			Way.Pop()->Perform(*this);
		}
	}
	Lines.Reset();
	Sounds.Reset();
	bHasUnreadLine = false;
	Enter(Node);
	return Run();
}

FStatus FNovelPlayback::Restore(const FNovelState& Saved)
{
	if (Saved.Story != Novel.Id)
	{
		return FStatus::Error("This saved game is from another story.");
	}
	const UNovelNode* InProject = FindNamed(Novel.ProjectGraph->Nodes, Saved.ProjectNode);
	const UNovelScene* SavedScene = FindNamed(Novel.Scenes, Saved.Scene);
	const UNovelNode* InScene = SavedScene ? FindNamed(SavedScene->Nodes, Saved.SceneNode) : nullptr;
	if ((!InProject && !Saved.ProjectNode.IsEmpty()) || (!InScene && !Saved.Scene.IsEmpty()))
	{
		return FStatus::Error("The story has changed, and the place where this game was is no longer in it.");
	}
	State = Saved;
	State.Stage.Actors.RemoveAll([this](const FNovelActor& It) { return !FindCharacter(It.Character); });
	TMap<FString, FString> Known;
	for (const UNovelVariable* Variable : Novel.Variables)
	{
		if (FString* Value = State.Variables.Find(Variable->GetName()))
		{
			Known.Add(Variable->GetName(), MoveTemp(*Value));
		}
	}
	State.Variables = MoveTemp(Known);
	ProjectNode = InProject;
	Scene = SavedScene;
	SceneNode = InScene;
	return {};
}

FStatus FNovelPlayback::Continue(int32 Choice)
{
	const ENovelStatus Status = GetStatus();
	if (Status == ENovelStatus::Ended)
	{
		return FStatus::Error("The game has ended.");
	}
	const TArray<const UNovelTransition*> Exits = GetOpenExits();
	if (Status == ENovelStatus::Choice ? !Exits.IsValidIndex(Choice) : Choice != 0)
	{
		return FStatus::Errorf("There is no choice %d here.", Choice);
	}
	Lines.Reset();
	Sounds.Reset();
	bHasUnreadLine = false;
	Leave(Exits.IsEmpty() ? nullptr : Exits[Choice]);
	return Run();
}

FStatus FNovelPlayback::Run()
{
	for (int32 Steps = 0; GetNode(); ++Steps)
	{
		if (Steps == MaxInstantSteps)
		{
			return FStatus::Error(
				GetNode()->GetPlace() + ": the story goes round and round here, and never waits for the reader.");
		}
		// A scene's last line has no exit to wait on, and must still be read.
		const TArray<const UNovelTransition*> Exits = GetOpenExits();
		if (Exits.IsEmpty() ? bHasUnreadLine : GetNode()->IsChoice() || Exits[0]->bWaitsForClick)
		{
			break;
		}
		Leave(Exits.IsEmpty() ? nullptr : Exits[0]);
	}
	return {};
}

void FNovelPlayback::Leave(const UNovelTransition* Exit)
{
	if (Exit)
	{
		Enter(*Exit->Target);
	}
	else if (Scene)
	{
		SetScene(nullptr);
	}
	else
	{
		ProjectNode = nullptr;
		State.ProjectNode.Reset();
	}
}

void FNovelPlayback::Enter(const UNovelNode& Node)
{
	(Scene ? SceneNode : ProjectNode) = &Node;
	(Scene ? State.SceneNode : State.ProjectNode) = Node.GetName();
	Node.Perform(*this);
	if (const auto* Starter = Cast<UNovelStartSceneNode>(&Node); Starter && Starter->Scene)
	{
		SetScene(Starter->Scene);
		Enter(*Scene->GetEntry());
	}
}

void FNovelPlayback::SetScene(const UNovelScene* NewScene)
{
	Scene = NewScene;
	SceneNode = nullptr;
	State.Scene = Scene ? Scene->GetName() : FString();
	State.SceneNode.Reset();
	State.Stage = {};
	Sounds.Reset();
}

TArray<const UNovelTransition*> FNovelPlayback::GetOpenExits() const
{
	const auto Fails = [this](const FNovelCondition& It)
	{ return !It.Variable || !It.HoldsFor(GetValue(*It.Variable)); };
	TArray<const UNovelTransition*> Open;
	for (const UNovelTransition* Exit : GetNode()->GetExitsByPriority())
	{
		if (!Exit->Conditions.ContainsByPredicate(Fails))
		{
			Open.Add(Exit);
		}
	}
	return Open;
}

ENovelStatus FNovelPlayback::GetStatus() const
{
	return !GetNode() ? ENovelStatus::Ended : (GetChoices().IsEmpty() ? ENovelStatus::Click : ENovelStatus::Choice);
}

TArray<const UNovelTransition*> FNovelPlayback::GetChoices() const
{
	return GetNode() && GetNode()->IsChoice() ? GetOpenExits() : TArray<const UNovelTransition*>();
}

const UNovelCharacter* FNovelPlayback::FindCharacter(const FString& ObjectName) const
{
	return FindNamed(Novel.Characters, ObjectName);
}

FString FNovelPlayback::GetText(const FNovelLine& Line, const FString& LanguageCode) const
{
	return Novel.Translate({.Key = Line.Key, .Source = Novel.SourceLanguage.Texts.FindRef(Line.Key)}, LanguageCode);
}

void FNovelPlayback::Say(const UNovelCharacter* Speaker, const FNovelText& Text)
{
	bHasUnreadLine = !Text.Source.IsEmpty();
	State.Stage.Line = {};
	if (bHasUnreadLine)
	{
		State.Stage.Line = Lines.Add_GetRef({.Speaker = Speaker ? Speaker->GetName() : FString(), .Key = Text.Key});
	}
}

FString FNovelPlayback::GetValue(const UNovelVariable& Variable) const
{
	// What was set under another type gives way to the default.
	const FString* Value = State.Variables.Find(Variable.GetName());
	TResult<FString> Parsed = Variable.Parse(Value ? *Value : Variable.Default);
	return Parsed ? *MoveTemp(Parsed) : Variable.Parse(Variable.Default).GetValueOr(*Variable.Parse({}));
}

FStatus FNovelPlayback::SetValue(const UNovelVariable& Variable, const FString& Value)
{
	const TResult<FString> Parsed = Variable.Parse(Value);
	if (Parsed)
	{
		State.Variables.Add(Variable.GetName(), *Parsed);
	}
	return Parsed.GetStatus();
}
