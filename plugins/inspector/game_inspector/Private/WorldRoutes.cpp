#include "Algo/Reverse.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/Engine.h"
#include "EngineUtils.h"
#include "GameRoutes.h"
#include "ObjectPages.h"
#include "Scene.h"

namespace ZConstruct::Inspector
{
static FWebJson ListWorlds(FDetailsService& Details)
{
	FWebJson Worlds = FWebJson::Array();
	for (int32 Index = 0; GEngine && Index < GEngine->GetWorldContexts().Num(); ++Index)
	{
		if (const UWorld* World = GEngine->GetWorldContexts()[Index].World())
		{
			const EWorldType::Type Type = World->WorldType;
			Worlds.Add(Details.Summarize(World)
					.Set("type", Type == EWorldType::Editor ? "editor" : (Type == EWorldType::PIE ? "play" : "game"))
					.Set("seconds", World->GetTimeSeconds())
					.Set("paused", World->bDebugPauseExecution));
		}
	}
	return FWebJson::Object({{"worlds", Worlds}});
}

/** Each actor comes before those that are attached to it. */
static TArray<UObject*> ListActorsAsTree(UWorld* World)
{
	TArray<UObject*> Pending;
	TMap<const UObject*, TArray<UObject*>> Attached;
	for (AActor* Actor : TActorRange<AActor>(World))
	{
		const AActor* Parent = Actor->GetAttachParentActor();
		(IsValid(Parent) && Parent != Actor ? Attached.FindOrAdd(Parent) : Pending).Add(Actor);
	}
	if (Attached.IsEmpty())
	{
		return Pending;
	}
	TArray<UObject*> Ordered;
	for (Algo::Reverse(Pending); !Pending.IsEmpty();)
	{
		Ordered.Add(Pending.Pop(EAllowShrinking::No));
		if (TArray<UObject*>* Children = Attached.Find(Ordered.Last()))
		{
			Algo::Reverse(*Children);
			Pending.Append(*Children);
		}
	}
	return Ordered;
}

static FWebResponse ListActors(FDetailsService& Details, UWorld* World, const FWebRequest& Request)
{
	TArray<UObject*> Actors = ListActorsAsTree(World);
	FilterObjects(Actors, Request);
	return AnswerWithPage(Details, Actors, Request,
		[](const UObject* Object, FWebJson& Row)
		{
			constexpr int32 MaxDepth = 16;
			int32 Depth = 0;
			for (const AActor* It = CastChecked<AActor>(Object)->GetAttachParentActor(); It && Depth < MaxDepth;
				++Depth)
			{
				It = It->GetAttachParentActor();
			}
			Row.Set("depth", Depth);
		});
}

/** The part of a world that the page has in view, and the first shapes in it. */
struct FSceneView
{
	void Add(const USceneComponent* Component, const FBox& Box, const TCHAR* Kind)
	{
		constexpr int32 MaxShapes = 1500;
		if (Box.Min.ContainsNaN() || Box.Max.ContainsNaN())
		{
			return;
		}
		(FStringView(Kind) == "hidden" && Component->GetWorld()->IsGameWorld() ? HiddenBounds : Bounds) += Box;
		const bool bInView =
			Box.Max.X >= Window[0] && Box.Max.Y >= Window[1] && Box.Min.X <= Window[2] && Box.Min.Y <= Window[3];
		if (bInView && ++NumInView <= MaxShapes)
		{
			const UObject* Owner =
				IsValid(Component->GetOwner()) ? static_cast<const UObject*>(Component->GetOwner()) : Component;
			Shapes.Add(Details.Summarize(Owner)
					.Set("kind", Kind)
					.Set("box", ToJson(Box))
					.Set("yaw", Component->GetComponentRotation().Yaw));
		}
	}

	static FWebJson ToJson(const FBox& Box) { return FWebJson::Array({Box.Min.X, Box.Min.Y, Box.Max.X, Box.Max.Y}); }

	FDetailsService& Details;
	double Window[4] = {-UE_BIG_NUMBER, -UE_BIG_NUMBER, UE_BIG_NUMBER, UE_BIG_NUMBER};
	FWebJson Shapes = FWebJson::Array();
	FBox Bounds{ForceInit};

	/** In play, the view is fitted to what is hidden only if nothing is shown. */
	FBox HiddenBounds{ForceInit};
	int32 NumInView = 0;
};

static FWebResponse DescribeScene(FDetailsService& Details, UWorld* World, const FWebRequest& Request)
{
	FSceneView View{Details};
	TArray<FString> Edges;
	Request.GetParameter("window").ParseIntoArray(Edges, ",");
	for (int32 Index = 0; Index < Edges.Num(); ++Index)
	{
		if (Edges.Num() != 4 || !LexTryParseString(View.Window[Index], Edges[Index]))
		{
			return FStatus::Error("window: expected four numbers, as in 0,0,800,600");
		}
	}
	for (const FPrimitiveSceneProxy* Proxy : World->Scene->GetPrimitives())
	{
		if (IsValid(Proxy->GetComponent()))
		{
			View.Add(Proxy->GetComponent(), Proxy->GetBounds().GetBox(), Proxy->IsShown() ? "shown" : "hidden");
		}
	}
	// In the editor, an actor that draws nothing must still be seen to be placed.
	for (TActorIterator<AActor> It(World); It && World->WorldType == EWorldType::Editor; ++It)
	{
		if (const USceneComponent* Root = It->GetRootComponent();
			Root && !It->FindComponentByClass<UPrimitiveComponent>())
		{
			View.Add(Root, FBox(Root->GetComponentLocation(), Root->GetComponentLocation()), "marker");
		}
	}
	const FBox& Bounds = View.Bounds.IsValid ? View.Bounds : View.HiddenBounds;
	return FWebJson::Object({{"total", View.NumInView}, {"shapes", View.Shapes},
		{"bounds", Bounds.IsValid ? FSceneView::ToJson(Bounds) : FWebJson()}});
}

static FWebResponse Pause(FDetailsService& /*Details*/, UWorld* World, const FWebRequest& Request)
{
	return World->IsGameWorld() && Request.Json->TryGetBoolField("paused", World->bDebugPauseExecution)
		? FStatus::Ok()
		: FStatus::Error("It needs a world that is playing, and \"paused\": true or false.");
}

void AddWorldRoutes(FInspector& Inspector)
{
	FDetailsService& Details = Inspector.Details;
	const auto AddWorldRoute =
		[&](const TCHAR* Route, FWebResponse (*Answer)(FDetailsService&, UWorld*, const FWebRequest&))
	{
		Details.AddObjectRoute(Route,
			[&Details, Answer](UObject* Object, const FWebRequest& Request)
			{
				auto* World = Cast<UWorld>(Object);
				return World && World->IsInitialized()
					? Answer(Details, World, Request)
					: FWebResponse::Error(404, Object->GetName() + " is no running world.");
			});
	};
	Inspector.Server.AddRoute("GET /api/worlds", [&Details](const FWebRequest&) { return ListWorlds(Details); });
	AddWorldRoute("GET /api/worlds/{id}/actors", &ListActors);
	AddWorldRoute("GET /api/worlds/{id}/scene", &DescribeScene);
	AddWorldRoute("POST /api/worlds/{id}/pause", &Pause);
}
}
