#include "Editor.h"
#include "UObject/ClassByName.h"

namespace ZConstruct::Novel
{
static FWebJson DescribeExit(FEditor& Editor, const UNovelTransition& Exit)
{
	FWebJson Conditions = FWebJson::Array();
	for (const FNovelCondition& Condition : Exit.Conditions)
	{
		Conditions.Add(FWebJson::Object({{"variable", Editor.GetId(Condition.Variable)},
			{"comparison", NameOf(Condition.Comparison)}, {"value", Condition.Value}}));
	}
	return FWebJson::Object({{"id", Editor.GetId(&Exit)}, {"from", Editor.GetId(Exit.GetOuter())},
		{"to", Editor.GetId(Exit.Target)}, {"click", Exit.bWaitsForClick && !Exit.bLeavesChoice},
		{"label", Exit.Label.Source}, {"conditions", Conditions},
		{"summary", FString::JoinBy(Exit.Conditions, " and ", [](const auto& It) { return It.ToString(); })}});
}

static FWebJson DescribeGraph(FEditor& Editor, const UNovelGraph& Graph, const FWebRequest& /*Request*/)
{
	FWebJson Nodes = FWebJson::Array();
	FWebJson Exits = FWebJson::Array();
	for (const UNovelNode* Node : Graph.Nodes)
	{
		const auto* Starter = Cast<UNovelStartSceneNode>(Node);
		Nodes.Add(FWebJson::Object({{"id", Editor.GetId(Node)}, {"class", Node->GetClass()->GetName()},
			{"label", Node->GetClass()->GetDisplayNameText().ToString()}, {"summary", Node->GetSummary()},
			{"x", Node->Position.X}, {"y", Node->Position.Y}, {"isEntry", Node->IsA<UNovelEntryNode>()},
			{"isChoice", Node->IsChoice()}, {"scene", Editor.GetId(Starter ? Starter->Scene.Get() : nullptr)}}));
		for (const UNovelTransition* Exit : Node->Exits)
		{
			Exits.Add(DescribeExit(Editor, *Exit));
		}
	}
	return FWebJson::Object({{"nodes", Nodes}, {"exits", Exits}});
}

static TResult<FIntPoint> ParsePosition(const FString& X, const FString& Y)
{
	constexpr double Limit = 1e8;
	if (FVector2D Point; LexTryParseString(Point.X, X) && LexTryParseString(Point.Y, Y) && FMath::Abs(Point.X) < Limit
		&& FMath::Abs(Point.Y) < Limit)
	{
		return FIntPoint(FMath::RoundToInt32(Point.X), FMath::RoundToInt32(Point.Y));
	}
	return FStatus::Error("A node's place is two numbers, x and y, of less than 100,000,000 either way.");
}

static TResult<UNovelNode*> FindNode(const FEditor& Editor, const UNovelGraph& Graph, const FString& Id)
{
	TResult<UNovelNode*> Node = Editor.Find<UNovelNode>(Id);
	return Node && Node->GetOuter() != &Graph ? FStatus::Error(Node->GetPlace() + " is in another graph.") : Node;
}

static TResult<UClass*> FindNodeClass(const UNovelGraph& Graph, const FWebRequest& Request)
{
	TResult<UClass*> Class = FindClassByName(Request.GetField("class"));
	if (Class && (!Graph.Accepts(*Class) || Class->HasAnyClassFlags(CLASS_Abstract | CLASS_Deprecated)))
	{
		return FStatus::Error(Graph.GetLabel() + " cannot hold a " + Class->GetName() + ".");
	}
	return Class;
}

static FWebResponse AddNode(FEditor& Editor, UNovelGraph& Graph, const FWebRequest& Request)
{
	const TResult<UClass*> Class = FindNodeClass(Graph, Request);
	const TResult<FIntPoint> Position = ParsePosition(Request.GetField("x"), Request.GetField("y"));
	const TResult<UNovelNode*> After = Request.GetField("after").IsEmpty()
		? static_cast<UNovelNode*>(nullptr)
		: FindNode(Editor, Graph, Request.GetField("after"));
	if (!Class || !Position || !After)
	{
		return !Class ? Class.GetStatus() : (!Position ? Position.GetStatus() : After.GetStatus());
	}
	FChange Change(Editor, "Add " + Class->GetDisplayNameText().ToString());
	UNovelNode* Node = Change.AddNode(Graph, *Class);
	Node->Position = *Position;
	if (UNovelNode* Before = *After)
	{
		Change.WillChange(*Before, "Exits");
		Before->AddExit(Node);
	}
	return FWebJson::Object({{"id", Editor.GetId(Node)}});
}

/** No node moves up or down, so the priorities stay. */
static FWebResponse InsertNode(FEditor& Editor, UNovelTransition& Exit, const FWebRequest& Request)
{
	UNovelGraph& Graph = *Exit.GetTypedOuter<UNovelGraph>();
	const TResult<UClass*> Class = FindNodeClass(Graph, Request);
	if (!Class)
	{
		return Class.GetStatus();
	}
	FChange Change(Editor, "Insert " + Class->GetDisplayNameText().ToString());
	FIntPoint Position = Exit.Target->Position;
	if (const int32 FromX = Exit.GetTypedOuter<UNovelNode>()->Position.X; Position.X > FromX)
	{
		TMap<UNovelNode*, FIntPoint> Moves;
		for (UNovelNode* Other : Graph.Nodes)
		{
			if (Other->Position.X >= Position.X)
			{
				Moves.Add(Other, Other->Position + FIntPoint(NodeSpacing, 0));
			}
		}
		Change.MoveNodes(Moves);
	}
	else
	{
		Position.X = FromX + NodeSpacing;
	}
	UNovelNode* Node = Change.AddNode(Graph, *Class);
	Node->Position = Position;
	Node->AddExit(Exit.Target);
	Change.WillChange(Exit, "Target");
	Exit.Target = Node;
	return FWebJson::Object({{"id", Editor.GetId(Node)}});
}

static FWebResponse Connect(FEditor& Editor, UNovelGraph& Graph, const FWebRequest& Request)
{
	TResult<UNovelNode*> From = FindNode(Editor, Graph, Request.GetField("from"));
	const TResult<UNovelNode*> To = FindNode(Editor, Graph, Request.GetField("to"));
	if (!From || !To)
	{
		return From ? To.GetStatus() : From.GetStatus();
	}
	FChange Change(Editor, "Connect");
	Change.WillChange(**From, "Exits");
	return FWebJson::Object({{"id", Editor.GetId(From->AddExit(*To))}});
}

static FStatus MoveNodes(FEditor& Editor, UNovelGraph& Graph, const FWebRequest& Request)
{
	const auto List = GetList(Request, "nodes");
	TMap<UNovelNode*, FIntPoint> Moves;
	for (const TSharedPtr<FJsonValue>& Move : List.GetValueOr({}))
	{
		const TResult<UNovelNode*> Node = FindNode(Editor, Graph, GetMember(Move, "id"));
		const TResult<FIntPoint> Position = ParsePosition(GetMember(Move, "x"), GetMember(Move, "y"));
		if (!Node || !Position)
		{
			return Node ? Position.GetStatus() : Node.GetStatus();
		}
		Moves.Add(*Node, *Position);
	}
	FChange(Editor, "Move").MoveNodes(Moves);
	return List.GetStatus();
}

void RemoveFromGraph(FChange& Change, UNovelGraph& Graph, const TSet<const UObject*>& Parts)
{
	const auto NodeGoes = [&](const UNovelNode* Node) { return Parts.Contains(Node) && !Node->IsA<UNovelEntryNode>(); };
	const auto ExitGoes = [&](const UNovelTransition* Exit) { return Parts.Contains(Exit) || NodeGoes(Exit->Target); };
	Change.RemoveNodes(Graph, NodeGoes);
	for (UNovelNode* Node : Graph.Nodes)
	{
		if (Node->Exits.ContainsByPredicate(ExitGoes))
		{
			Change.WillChange(*Node, "Exits");
			Node->Exits.RemoveAll(ExitGoes);
		}
	}
}

static FStatus DeleteFromGraph(FEditor& Editor, UNovelGraph& Graph, const FWebRequest& Request)
{
	const auto List = GetList(Request, "ids");
	TSet<const UObject*> Parts;
	for (const TSharedPtr<FJsonValue>& Element : List.GetValueOr({}))
	{
		int64 Id = 0;
		if (!Element->TryGetNumber(Id))
		{
			return FStatus::Error("An id is a whole number.");
		}
		Parts.Add(Editor.Details.FindById(Id));
	}
	FChange Change(Editor, "Delete");
	RemoveFromGraph(Change, Graph, Parts);
	return List.GetStatus();
}

static FStatus SetConditions(FEditor& Editor, UNovelTransition& Exit, const FWebRequest& Request)
{
	constexpr int32 MaxConditions = 32;
	const auto List = GetList(Request, "conditions");
	if (!List || List->Num() > MaxConditions)
	{
		return List ? FStatus::Errorf("An exit can have %d conditions.", MaxConditions) : List.GetStatus();
	}
	TArray<FNovelCondition> Conditions;
	for (const TSharedPtr<FJsonValue>& Element : *List)
	{
		const TResult<UNovelVariable*> Variable = Editor.Find<UNovelVariable>(GetMember(Element, "variable"));
		const int64 Comparison = StaticEnum<ENovelComparison>()->GetValueByNameString(GetMember(Element, "comparison"));
		if (!Variable || Comparison < 0 || Comparison > static_cast<int64>(ENovelComparison::GreaterOrEqual))
		{
			return Variable
				? FStatus::Error("There is no comparison called \"" + GetMember(Element, "comparison") + "\".")
				: Variable.GetStatus();
		}
		Conditions.Add({.Variable = *Variable,
			.Comparison = static_cast<ENovelComparison>(Comparison),
			.Value = GetMember(Element, "value")});
		if (FStatus Status = Conditions.Last().Check(); !Status)
		{
			return Status;
		}
	}
	FChange Change(Editor, "Edit conditions");
	Change.WillChange(Exit, "Conditions");
	Exit.Conditions = MoveTemp(Conditions);
	return {};
}

void AddGraphRoutes(FEditor& Editor)
{
	Editor.AddPartRoute<UNovelGraph>("GET /api/graphs/{id}", DescribeGraph);
	Editor.AddPartRoute<UNovelGraph>("POST /api/graphs/{id}/nodes", AddNode);
	Editor.AddPartRoute<UNovelGraph>("POST /api/graphs/{id}/exits", Connect);
	Editor.AddPartRoute<UNovelGraph>("POST /api/graphs/{id}/move", MoveNodes);
	Editor.AddPartRoute<UNovelGraph>("POST /api/graphs/{id}/delete", DeleteFromGraph);
	Editor.AddPartRoute<UNovelTransition>("POST /api/exits/{id}/insert", InsertNode);
	Editor.AddPartRoute<UNovelTransition>("POST /api/exits/{id}/conditions", SetConditions);
}
}
