#include "Editor.h"

#include "GetNovelEditorPage.h"
#include "UObject/PropertyWalker.h"

namespace ZConstruct::Novel
{
static bool NeedsKeys(UNovelPart& Part)
{
	TSet<FString> Taken = {FString()};
	bool bNeeds = false;
	Part.ForEachText(
		[&](const FNovelText& Text)
		{
			bNeeds |= !Text.Source.IsEmpty() && Taken.Contains(Text.Key);
			Taken.Add(Text.Key);
		});
	return bNeeds;
}

FEditor::FEditor(FWorkspace& InWorkspace)
	: Workspace(InWorkspace)
	, Details(Server)
	, Preview(Server, Workspace.Project, MakePreviewRules())
{
	Details.Rules.CheckEditable = [this](const UObject* Object)
	{ return Holds(Object) ? FStatus::Ok() : FStatus::Error("It is not in the story."); };
	Details.Rules.CanRefer = [this](const UObject* /*Owner*/, const UObject* Target) { return Holds(Target); };
	Details.Rules.GetLabel = [](const UObject* Object)
	{ return Object->IsA<UNovelPart>() ? CastChecked<UNovelPart>(Object)->GetLabel() : Object->GetName(); };
	Details.Rules.OnEdited = [this](UObject* Object)
	{
		if (const auto* Asset = Cast<UNovelAsset>(Object))
		{
			Workspace.NoteWrapperChange(*Asset);
		}
		// A new text gets its key before the redo is noted, since its translations go by that key.
		if (auto* Part = Cast<UNovelPart>(Object); Part && NeedsKeys(*Part))
		{
			GetNovel().GatherTexts();
		}
	};
	Server.AddFiles(GetNovelEditorPage());
	Server.SetFilter(
		[this](const FWebRequest& Request, const FWebServer::FHandler& Handler) { return Guard(Request, Handler); });
	AddProjectRoutes(*this);
	AddGraphRoutes(*this);
	AddAssetRoutes(*this);
	AddTextRoutes(*this);
}

FWebResponse FEditor::Guard(const FWebRequest& Request, const FWebServer::FHandler& Handler)
{
	if (Request.Method == "GET" || Request.Path.StartsWith("/api/readers") || Request.Path == "/api/export")
	{
		return Handler(Request);
	}
	const FString Revision = Request.Headers.FindRef("If-Match").TrimQuotes();
	const FString Tab = Request.Headers.FindRef("Novel-Tab");
	if (Revision.IsEmpty())
	{
		return FWebResponse::Error(428, "A change needs the header If-Match, with the revision from /api/status.");
	}
	// A tab's own requests overlap, so it cannot know the latest revision when it sends each.
	if (Revision != Workspace.GetRevision() && (Tab.IsEmpty() || Tab != LastTab))
	{
		return FWebResponse::Error(412, "The story has been changed in another tab. Reload this page to go on.");
	}
	FWebResponse Response = Handler(Request);
	if (Response.Status == 200)
	{
		LastTab = Tab;
		Workspace.NoteChange();
	}
	return Response;
}

FReaderRules FEditor::MakePreviewRules()
{
	FReaderRules Rules;
	Rules.Start = [this](FNovelPlayback& Playback, const FWebRequest& Request)
	{
		if (Request.GetField("from").IsEmpty())
		{
			return Playback.Start();
		}
		const TResult<UNovelNode*> Node = Find<UNovelNode>(Request.GetField("from"));
		return Node ? Playback.StartAt(**Node) : Node.GetStatus();
	};
	Rules.ExtendView = [this](const FNovelPlayback& Playback, FWebJson& View)
	{
		FWebJson Variables = FWebJson::Array();
		for (const UNovelVariable* Variable : GetNovel().Variables)
		{
			Variables.Add(FWebJson::Object({{"name", Variable->Name}, {"value", Playback.GetValue(*Variable)}}));
		}
		const UNovelNode* Node = Playback.GetNode();
		View.Set("graph", GetId(Node ? Node->GetOuter() : nullptr))
			.Set("node", GetId(Node))
			.Set("variables", Variables);
	};
	return Rules;
}

bool FEditor::Holds(const UObject* Object) const
{
	if (!Object || Object == &GetNovel())
	{
		return Object != nullptr;
	}
	const UObject* Outer = Object->GetOuter();
	if (const auto* Graph = Cast<UNovelGraph>(Outer))
	{
		return Graph->Nodes.Contains(Cast<UNovelNode>(Object)) && Holds(Graph);
	}
	bool bIsListed = false;
	for (const FProperty* Property : TFieldRange<FProperty>(Holds(Outer) ? Outer->GetClass() : nullptr))
	{
		ForEachObjectReference(
			Property, Outer, [&](const FObjectReferenceVisit& It) { bIsListed |= It.Object == Object; });
	}
	return bIsListed;
}

FWebJson FEditor::Locate(const UNovelPart& Part, FWebJson Into)
{
	const UNovelGraph* Graph = Part.IsA<UNovelGraph>() ? Cast<UNovelGraph>(&Part) : Part.GetTypedOuter<UNovelGraph>();
	return Into.Set("place", Part.GetPlace()).Set("graph", GetId(Graph)).Set("subject", GetId(&Part));
}

FChange::FChange(FEditor& InEditor, FString InLabel)
	: Editor(InEditor)
	, Label(MoveTemp(InLabel))
{
}

void FChange::WillChange(UObject& Object, FName Property)
{
	Changed.Emplace(&Object, FindFieldChecked<FProperty>(Object.GetClass(), Property));
	Undos.Add(Editor.Details.Remember(&Object, Changed.Last().Value));
}

/** A step that puts the node into its graph at that place, or with INDEX_NONE takes it out. */
static TFunction<FStatus()> MakePlacing(UNovelNode* Node, int32 Index)
{
	return [Kept = TStrongObjectPtr<UNovelNode>(Node), Index]
	{
		TArray<TObjectPtr<UNovelNode>>& Nodes = CastChecked<UNovelGraph>(Kept->GetOuter())->Nodes;
		if (Index == INDEX_NONE)
		{
			Nodes.RemoveSingle(Kept.Get());
		}
		else
		{
			Nodes.Insert(Kept.Get(), FMath::Min(Index, Nodes.Num()));
		}
		return FStatus::Ok();
	};
}

UNovelNode* FChange::AddNode(UNovelGraph& Graph, const UClass* Class)
{
	UNovelNode* Node = Graph.AddNode(Class);
	Undos.Add(MakePlacing(Node, INDEX_NONE));
	Redos.Add(MakePlacing(Node, Graph.Nodes.Num() - 1));
	return Node;
}

void FChange::RemoveNodes(UNovelGraph& Graph, TFunctionRef<bool(const UNovelNode*)> Goes)
{
	for (int32 Index = 0; Index < Graph.Nodes.Num(); ++Index)
	{
		if (Goes(Graph.Nodes[Index]))
		{
			Undos.Add(MakePlacing(Graph.Nodes[Index], Index));
			Redos.Add(MakePlacing(Graph.Nodes[Index], INDEX_NONE));
		}
	}
	Graph.Nodes.RemoveAll(Goes);
}

void FChange::MoveNodes(const TMap<UNovelNode*, FIntPoint>& Positions)
{
	// Undo and redo are the same exchange.
	const auto Others = MakeShared<TArray<TPair<TWeakObjectPtr<UNovelNode>, FIntPoint>>>();
	for (const auto& [Node, Position] : Positions)
	{
		if (Node->Position != Position)
		{
			Others->Emplace(Node, std::exchange(Node->Position, Position));
		}
	}
	const auto ExchangeAll = [Others]
	{
		for (auto& [Node, Position] : *Others)
		{
			if (Node.IsValid())
			{
				Swap(Node->Position, Position);
			}
		}
		return FStatus::Ok();
	};
	if (!Others->IsEmpty())
	{
		Undos.Add(ExchangeAll);
		Redos.Add(ExchangeAll);
	}
}

FChange::~FChange()
{
	const auto RunAll = [](TArray<TFunction<FStatus()>> Steps)
	{
		return [Steps = MoveTemp(Steps)]
		{
			FStatus Status;
			for (const TFunction<FStatus()>& Step : Steps)
			{
				Status = Status ? Step() : Status;
			}
			return Status;
		};
	};
	for (const auto& [Object, Property] : Changed)
	{
		Redos.Add(Editor.Details.Remember(Object, Property));
	}
	if (!Undos.IsEmpty())
	{
		Editor.Details.History.Add({Label, nullptr, RunAll(MoveTemp(Undos)), RunAll(MoveTemp(Redos))});
	}
}

TResult<TArray<TSharedPtr<FJsonValue>>> GetList(const FWebRequest& Request, const TCHAR* Name)
{
	if (const TArray<TSharedPtr<FJsonValue>>* List = nullptr; Request.Json->TryGetArrayField(Name, List))
	{
		return *List;
	}
	return FStatus::Errorf("The body needs an array called \"%s\".", Name);
}

FString GetMember(const TSharedPtr<FJsonValue>& Element, const TCHAR* Name)
{
	FString Text;
	if (const TSharedPtr<FJsonObject>* Object = nullptr; Element->TryGetObject(Object))
	{
		(*Object)->TryGetStringField(Name, Text);
	}
	return Text;
}
}
