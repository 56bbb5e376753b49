#include "Editor/EditorEngine.h"
#include "GameFramework/WorldSettings.h"
#include "GameRoutes.h"
#include "UObject/ClassByName.h"
#include "UObject/GCScopeLock.h"
#include "UObject/Package.h"
#include "UObject/PropertyWalker.h"
#include "UObject/StrongObjectPtr.h"
#include "UObject/UObjectHash.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Inspector
{
/** An actor that undo and redo take out of the edited world and put back, with the references that others had to it. */
class FRemovableActor
{
public:
	FRemovableActor(FDetailsService& InDetails, const AActor* Actor)
		: Details(InDetails)
		, Name(Actor->GetFName())
	{
	}

	FStatus Remove()
	{
		const FGCScopeGuard Guard;
		UWorld* World = GetEditor()->GetEditorWorld();
		auto* Actor = GetValid(FindObjectFast<AActor>(World->PersistentLevel, Name));
		if (!Actor)
		{
			return FStatus::Error(Name.ToString() + " is gone.");
		}
		RememberLinks(World, Actor);
		Template.Reset(DuplicateObject(Actor, GetTransientPackageAsObject()));
		if (!Actor->Destroy())
		{
			return FStatus::Error(Name.ToString() + " cannot be destroyed.");
		}
		// Until the next collection, others would still point at it, and it would hold on to its name.
		Actor->Rename(*MakeUniqueObjectName(Actor->GetOuter(), Actor->GetClass(), "Deleted").ToString());
		GetEditor()->ForceGarbageCollection();
		GetEditor()->bHasUnsavedChanges = true;
		return {};
	}

	FStatus Restore()
	{
		const FGCScopeGuard Guard;
		FActorSpawnParameters Parameters;
		Parameters.Name = Name;
		Parameters.Template = Template.Get();
		Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
		if (!GetEditor()->GetEditorWorld()->SpawnActor(Template->GetClass(), &FTransform::Identity, Parameters))
		{
			return FStatus::Error(Name.ToString() + " cannot be spawned. The log says why.");
		}
		GetEditor()->bHasUnsavedChanges = true;
		FStatus Status;
		for (const TFunction<FStatus()>& Link : std::exchange(Links, {}))
		{
			const FStatus Restored = Link();
			Status = Status ? Restored : Status;
		}
		return Status;
	}

private:
	void RememberTransform(USceneComponent* Component)
	{
		for (const TCHAR* Property : {"RelativeLocation", "RelativeRotation", "RelativeScale3D"})
		{
			Links.Add(Details.Remember(Component, FindFieldChecked(Component->GetClass(), Property)));
		}
	}

	/** Every saved reference into the actor or out of it, since either end may be deleted and restored meanwhile. */
	void RememberLinks(UWorld* World, AActor* Actor)
	{
		const auto IsPart = [Actor](const UObject* It) { return It == Actor || It->IsIn(Actor); };
		const auto Visit = [&](UObject* Holder)
		{
			for (const FProperty* Property : TFieldRange<FProperty>(Holder->GetClass()))
			{
				bool bCrosses = false;
				if (!Property->HasAnyPropertyFlags(CPF_Transient) && Property->IsCopyable())
				{
					ForEachObjectReference(Property, Holder,
						[&](const FObjectReferenceVisit& It)
						{
							bCrosses |=
								IsValid(It.Object) && It.Object->IsIn(World) && IsPart(It.Object) != IsPart(Holder);
						});
				}
				if (bCrosses)
				{
					Links.Add(Details.Remember(Holder, Property));
					Property->GetFName() == "AttachParent" && Holder->IsA<USceneComponent>()
						? RememberTransform(static_cast<USceneComponent*>(Holder))
						: void();
				}
			}
		};
		Links.Empty();
		ForEachObjectWithOuter(World->PersistentLevel,
			[&](UObject* Holder)
			{
				const AActor* Owner =
					Holder->IsA<AActor>() ? static_cast<AActor*>(Holder) : Holder->GetTypedOuter<AActor>();
				IsValid(Owner) && !Owner->HasAnyFlags(RF_Transient) ? Visit(Holder) : void();
			});
		Actor->GetRootComponent() ? RememberTransform(Actor->GetRootComponent()) : void();
	}

	FDetailsService& Details;
	FName Name;
	TStrongObjectPtr<AActor> Template;
	TArray<TFunction<FStatus()>> Links;
};

static bool IsPlaceable(const UClass* Class)
{
	return !Class->HasAnyClassFlags(CLASS_Abstract | CLASS_NotPlaceable | CLASS_Deprecated | CLASS_Transient);
}

static FWebJson ListPlaceable(const FString& Filter)
{
	TArray<UClass*> Classes{AActor::StaticClass()};
	GetDerivedClasses(AActor::StaticClass(), Classes);
	Classes.RemoveAll(
		[&](const UClass* It) { return !IsPlaceable(It) || (!Filter.IsEmpty() && !It->GetName().Contains(Filter)); });
	const auto IsOurs = [](const UClass& It) { return It.GetPackage() == AActor::StaticClass()->GetPackage(); };
	Classes.Sort([&](const UClass& A, const UClass& B)
		{ return IsOurs(A) == IsOurs(B) ? A.GetFName().LexicalLess(B.GetFName()) : IsOurs(B); });
	FWebJson Choices = FWebJson::Array();
	for (const UClass* Class : Classes)
	{
		Choices.Add(FWebJson::Object({{"value", Class->GetPathName()}, {"label", Class->GetName()},
			{"detail", Class->GetPackage()->GetName()}}));
	}
	return FWebJson::Object({{"total", Classes.Num()}, {"choices", Choices}});
}

static TResult<FVector> ReadPlace(const FWebRequest& Request)
{
	FVector Place = FVector::ZeroVector;
	for (const int32 Axis : {0, 1, 2})
	{
		const TCHAR* const Names[] = {"x", "y", "z"};
		if (Request.Json->HasField(Names[Axis])
			&& (!Request.Json->TryGetNumberField(Names[Axis], Place[Axis]) || !FMath::IsFinite(Place[Axis])))
		{
			return FStatus::Errorf("%s: expected a number", Names[Axis]);
		}
	}
	return Place;
}

/** "Crate1". A name such as Crate_1 would be saved as no name, and a soft pointer to the actor would then miss it. */
static FName ChooseName(const ULevel* Level, const UClass* Class)
{
	for (int32 Number = 1;; ++Number)
	{
		if (const FName Name(Class->GetName() + FString::FromInt(Number)); !FindObjectFast<UObject>(Level, Name))
		{
			return Name;
		}
	}
}

static FWebResponse PlaceActor(FDetailsService& Details, const FWebRequest& Request)
{
	UWorld* World = GetEditor()->GetEditorWorld();
	const TResult<UClass*> Class = FindClassByName(Request.GetField("class"), AActor::StaticClass());
	const TResult<FVector> Place = ReadPlace(Request);
	for (const FStatus& Status : {Details.Rules.CheckEditable(World), Class.GetStatus(), Place.GetStatus()})
	{
		if (!Status)
		{
			return Status;
		}
	}
	FActorSpawnParameters Parameters;
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	Parameters.Name = ChooseName(World->PersistentLevel, *Class);
	const FTransform Transform(*Place);
	AActor* Actor = IsPlaceable(*Class) ? World->SpawnActor(*Class, &Transform, Parameters) : nullptr;
	if (!Actor)
	{
		return FStatus::Error(
			Class->GetName() + " cannot be placed: it is abstract, transient or NotPlaceable, or destroyed itself.");
	}
	const auto Placed = MakeShared<FRemovableActor>(Details, Actor);
	Details.History.Add({"Place " + Actor->GetName(), World, [Placed] { return Placed->Remove(); },
		[Placed] { return Placed->Restore(); }});
	GetEditor()->bHasUnsavedChanges = true;
	return Details.Summarize(Actor);
}

static FStatus CheckIsEditedActor(FDetailsService& Details, const UObject* Object)
{
	if (FStatus Status = Details.Rules.CheckEditable(Object); !Status)
	{
		return Status;
	}
	return Object->IsA<AActor>() && GetHomeWorld(Object) == GetEditor()->GetEditorWorld()
			&& !Object->HasAnyFlags(RF_Transient)
		? FStatus::Ok()
		: FStatus::Error(Object->GetName() + " is no actor that the edited map saves.");
}

static FStatus DeleteActor(FDetailsService& Details, UObject* Object)
{
	UWorld* World = GetEditor()->GetEditorWorld();
	if (FStatus Status = CheckIsEditedActor(Details, Object); !Status || Object == World->GetWorldSettings())
	{
		return Status ? FStatus::Error("Every map has its world settings, so they cannot be deleted.") : Status;
	}
	const FString Label = "Delete " + Object->GetName();
	const auto Deleted = MakeShared<FRemovableActor>(Details, static_cast<AActor*>(Object));
	FStatus Status = Deleted->Remove();
	if (Status)
	{
		Details.History.Add(
			{Label, World, [Deleted] { return Deleted->Restore(); }, [Deleted] { return Deleted->Remove(); }});
	}
	return Status;
}

static FStatus MoveActor(FDetailsService& Details, UObject* Object, const FWebRequest& Request)
{
	const TResult<FVector> Offset = ReadPlace(Request);
	if (FStatus Status = Offset ? CheckIsEditedActor(Details, Object) : Offset.GetStatus(); !Status)
	{
		return Status;
	}
	USceneComponent* Root = static_cast<AActor*>(Object)->GetRootComponent();
	if (!Root)
	{
		return FStatus::Error(Object->GetName() + " has no root component, and so no place.");
	}
	const USceneComponent* Parent = Root->IsUsingAbsoluteLocation() ? nullptr : Root->GetAttachParent();
	const FVector To = Root->GetRelativeLocation()
		+ (Parent ? Parent->GetComponentTransform().InverseTransformVector(*Offset) : *Offset);
	return Details.Edit(Root, {"RelativeLocation", FString::Printf("(X=%.15g,Y=%.15g,Z=%.15g)", To.X, To.Y, To.Z)})
		.GetStatus();
}

void AddActorRoutes(FInspector& Inspector)
{
	FDetailsService& Details = Inspector.Details;
	Inspector.Server.AddRoute("GET /api/editor/classes",
		[](const FWebRequest& Request) { return ListPlaceable(Request.GetParameter("filter")); });
	Inspector.Server.AddRoute(
		"POST /api/editor/actors", [&Details](const FWebRequest& Request) { return PlaceActor(Details, Request); });
	Details.AddObjectRoute("DELETE /api/editor/actors/{id}",
		[&Details](UObject* Object, const FWebRequest&) { return DeleteActor(Details, Object); });
	Details.AddObjectRoute("POST /api/editor/actors/{id}/move",
		[&Details](UObject* Object, const FWebRequest& Request) { return MoveActor(Details, Object, Request); });
}
}
