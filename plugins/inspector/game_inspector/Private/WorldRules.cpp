#include "Editor/EditorEngine.h"
#include "GameRoutes.h"

namespace ZConstruct::Inspector
{
const UWorld* GetHomeWorld(const UObject* Object)
{
	return Object->IsA<UWorld>() ? static_cast<const UWorld*>(Object) : Object->GetTypedOuter<UWorld>();
}

static bool IsInEditedMap(const UObject* Object)
{
	const auto* Editor = Cast<UEditorEngine>(GEngine);
	return Editor && GetHomeWorld(Object) && GetHomeWorld(Object) == Editor->GetEditorWorld();
}

static FStatus CheckEditable(const UObject* Object)
{
	const auto* Editor = Cast<UEditorEngine>(GEngine);
	const ULevel* Level = Object->GetTypedOuter<ULevel>();
	if (IsInEditedMap(Object))
	{
		return Editor->GetPlayWorld() ? FStatus::Error("The edited world is left as it is during play.")
									  : FStatus::Ok();
	}
	return Editor && Level && Level->OwningWorld && Level->OwningWorld == Editor->GetEditorWorld()
		? FStatus::Error("It is in the sublevel " + GetHomeWorld(Object)->GetMapName() + ". Open that map to edit it.")
		: FStatus::Ok();
}

/** What is in a map may be held only from that map or, in play, from what plays with it. */
static bool CanRefer(const UObject* Owner, const UObject* Target)
{
	const ULevel* Level = Target->GetTypedOuter<ULevel>();
	if (IsInEditedMap(Owner))
	{
		return IsInEditedMap(Target) || (!Level && !Target->IsIn(GetTransientPackageAsObject()));
	}
	return !Level || (Level->OwningWorld && Owner->GetWorld() == Level->OwningWorld);
}

/** Registering again is what makes a component read its properties: its transform, its bounds and its proxy. */
static void RefreshAfterEdit(UObject* Object)
{
	auto* Component = Cast<UActorComponent>(Object);
	AActor* Actor = Object->IsA<AActor>() ? static_cast<AActor*>(Object) : Object->GetTypedOuter<AActor>();
	if (Component)
	{
		Component->ReregisterComponent();
	}
	else if (Actor)
	{
		for (USceneComponent* Scene : TInlineComponentArray<USceneComponent*>(Actor))
		{
			Scene->MarkRenderStateDirty();
		}
	}
	if (IsInEditedMap(Object))
	{
		GetEditor()->bHasUnsavedChanges = true;
		IsValid(Actor) ? Actor->OnConstruction(Actor->GetActorTransform()) : void();
	}
}

static TArray<FFeaturedProperty> FeatureTransform(UObject* Object)
{
	const auto* Actor = Cast<AActor>(Object);
	if (USceneComponent* Root = Actor ? GetValid(Actor->GetRootComponent()) : nullptr)
	{
		return {{Root, "RelativeLocation", "Location"}, {Root, "RelativeRotation", "Rotation"},
			{Root, "RelativeScale3D", "Scale"}};
	}
	return {};
}

void ApplyWorldRules(FDetailsRules& Rules)
{
	Rules.CheckEditable = &CheckEditable;
	Rules.CanRefer = &CanRefer;
	Rules.OnEdited = &RefreshAfterEdit;
	Rules.IsKnownByPath = &IsInEditedMap;
	Rules.GetFeatured = &FeatureTransform;
}
}
