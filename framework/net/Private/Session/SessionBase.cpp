#include "Session/SessionBase.h"

#include "Misc/Crc.h"
#include "Misc/PackageName.h"
#include "UObject/LoadPackage.h"
#include "UObject/Package.h"
#include "UObject/Stack.h"
#include "UObject/StructOnScope.h"

namespace ZConstruct::Detail
{
namespace
{
/** The number that a reference starts with. */
enum EReferenceTag : uint32
{
	REF_Null,
	REF_World,
	REF_Placed, // A level's key, then 0 for the level, or else an index into its startup objects plus one.
	REF_Inner, // A reference to the outer, and a name.
	REF_Package, // A name. Any greater number is this plus an id.
};
}

const TSharedPtr<const FClassLayout>& FSessionBase::GetLayout(const UClass* Class)
{
	TSharedPtr<const FClassLayout>& Layout = Layouts.FindOrAdd(Class);
	if (!Layout || Layout->Class.Get() != Class)
	{
		Layout = MakeShared<FClassLayout>(Class);
	}
	return Layout;
}

uint32 FSessionBase::HashClassName(const UObject* Object)
{
	return FCrc::StrCrc32(Object->GetClass()->GetName().ToLower());
}

const FSessionBase::FLevelEntry* FSessionBase::FindLevel(const ULevel* Level)
{
	if (!Level || !GetWorld() || Level->OwningWorld != GetWorld())
	{
		return nullptr;
	}
	if (const FLevelEntry* Known = Levels.FindByPredicate([Level](const FLevelEntry& It) { return It.Level == Level; }))
	{
		return Known;
	}
	FLevelEntry Entry;
	Entry.Level = const_cast<ULevel*>(Level);
	const UWorld* Map = Level->GetTypedOuter<UWorld>();
	Entry.Key = Level->IsPersistentLevel() ? FString() : Map ? Map->GetMapName() : Level->GetName();
	// Copies of one map are told apart by the order in which they were shown.
	while (Levels.ContainsByPredicate([&](const FLevelEntry& It)
		{ return It.Key == Entry.Key && It.Level.IsValid() && It.Level->OwningWorld == GetWorld(); }))
	{
		Entry.Key += "+";
	}
	const auto& Objects = FNetAccess::GetStartupObjects(Level);
	for (int32 Index = 0; Index < Objects.Num(); ++Index)
	{
		Entry.Indices.Add(Objects[Index].Get(), Index);
	}
	return &Levels.Add_GetRef(MoveTemp(Entry));
}

void FSessionBase::AnnounceLevels()
{
	for (int32 Index = Levels.Num() - 1; Index >= 0; --Index)
	{
		if (!Levels[Index].Level.IsValid() || Levels[Index].Level->OwningWorld != GetWorld())
		{
			const FLevelEntry Gone = MoveTemp(Levels[Index]);
			Levels.RemoveAt(Index);
			OnLevelChanged(Gone, false);
		}
	}
	for (const ULevel* Level : GetWorld()->GetLevels())
	{
		FindLevel(Level);
	}
	for (int32 Index = 0; Index < Levels.Num(); ++Index)
	{
		if (!std::exchange(Levels[Index].bAnnounced, true))
		{
			OnLevelChanged(Levels[Index], true);
		}
	}
}

bool FSessionBase::WritePlacedReference(FWireWriter& Out, const UObject* Object)
{
	const auto* Actor = Object->IsA<UActorComponent>() ? Cast<AActor>(Object->GetOuter()) : Cast<AActor>(Object);
	const FLevelEntry* Entry =
		FindLevel(Actor && Actor->IsNetStartupActor() ? Actor->GetLevel() : Cast<ULevel>(Object));
	const int32* Index = Entry && Actor ? Entry->Indices.Find(Object) : nullptr;
	if (!Entry || (Actor && !(Index && FNetAccess::GetStartupObjects(Entry->Level.Get())[*Index].Get() == Object)))
	{
		return false;
	}
	Out.Number(REF_Placed).String(Entry->Key).Number(Index ? *Index + 1 : 0);
	return true;
}

void FSessionBase::WriteReference(FWireWriter& Out, const UObject* Object)
{
	if (!IsValid(Object) || Object == GetWorld())
	{
		Out.Number(IsValid(Object) ? REF_World : REF_Null);
	}
	else if (WritePlacedReference(Out, Object))
	{
		return;
	}
	else if (Object->IsA<AActor>() || !Object->IsNameStableForNetworking())
	{
		const uint32 Id = GetIdFor(Object);
		Id ? void(SeenIds.Add(Id)) : void();
		Out.Number(Id ? REF_Package + Id : REF_Null);
	}
	else if (Object->GetOuter())
	{
		WriteReference(Out.Number(REF_Inner), Object->GetOuter());
		Out.String(Object->GetName());
	}
	else
	{
		Out.Number(REF_Package).String(Object->GetName());
	}
}

UObject* FSessionBase::ReadPlacedReference(FWireReader& In)
{
	const FStringView Key = In.String();
	const uint32 Place = In.Number();
	const FLevelEntry* Entry = Levels.FindByPredicate([&](const FLevelEntry& It) { return It.Key == Key; });
	ULevel* Level = Entry ? Entry->Level.Get() : nullptr;
	if (!Key.IsEmpty())
	{
		SeenIds.Add(0);
	}
	if (!Level || Place == 0)
	{
		return Level;
	}
	const auto& Objects = FNetAccess::GetStartupObjects(Level);
	return Place <= static_cast<uint32>(Objects.Num()) ? Objects[static_cast<int32>(Place) - 1].Get() : nullptr;
}

UObject* FSessionBase::ReadNestedReference(FWireReader& In, int32 Depth)
{
	const uint32 Tag = In.Require(Depth <= MaxValueDepth, "a reference is nested too deeply") ? In.Number() : 0;
	switch (Tag)
	{
	case REF_Null: return nullptr;
	case REF_World: return GetWorld();
	case REF_Placed: return ReadPlacedReference(In);
	case REF_Inner:
	case REF_Package: break;
	default: SeenIds.Add(Tag - REF_Package); return GetValid(FindById(Tag - REF_Package, In));
	}
	const UObject* Outer = Tag == REF_Inner ? ReadNestedReference(In, Depth + 1) : nullptr;
	const FStringView Text = In.String();
	const FName Name(Text, FNAME_Find);
	UObject* Found = Name.IsNone() || (Tag == REF_Inner && !Outer) ? nullptr : FindObjectFast<UObject>(Outer, Name);
	// A server loads nothing for a client.
	if (!Found && Tag == REF_Package && !Driver->IsServer() && FPackageName::IsValidLongPackageName(Text))
	{
		const TResult<UPackage*> Package = TryLoadPackage(Text);
		UE_CLOG(!Package, LogNet, Warning, TEXT("The server refers to what is not here: %s"), *Package.GetError());
		Found = Package.GetValueOr(nullptr);
	}
	return IsValid(Found) && !Found->IsA<AActor>() && Found->IsNameStableForNetworking() ? Found : nullptr;
}

bool FSessionBase::WriteCall(
	FWireWriter& Out, uint32 ActorId, AActor* Actor, UObject* Target, UFunction* Function, void* Parameters)
{
	SeenIds.Reset();
	WriteReference(Out.Number(ActorId), Target == Actor ? nullptr : Target);
	const bool bHasTarget =
		Target == Actor || Out.Num() > FWireWriter().Number(ActorId).Num() + 1 || !SeenIds.IsEmpty();
	const int32 Index = GetLayout(Target->GetClass())->Functions.Find(Function);
	FValueEncoder Encoder(*this, Out.Number(Index));
	Encoder.bForServer = !Driver->IsServer();
	Encoder.WriteMembers(Function, Parameters);
	const TCHAR* Problem = !bHasTarget ? "the object does not replicate"
		: Index == INDEX_NONE          ? "it is no remote function of that class"
		: Out.Num() > MaxCallSize      ? "its arguments take more than 64 KiB"
									   : Encoder.Problem;
	UE_CLOG(Problem, LogNet, Error, TEXT("%s on %s is not sent: %s."), *Function->GetName(), *Target->GetPathName(),
		Problem);
	return !Problem;
}

void FSessionBase::RunCall(FWireReader& In, UObject* Target, EFunctionFlags Allowed, int64* NameBudget)
{
	const TArray<UFunction*>& Functions = GetLayout(Target->GetClass())->Functions;
	const uint32 Index = In.NumberBelow(Functions.Num());
	UFunction* Function = In.IsOk() ? Functions[static_cast<int32>(Index)] : nullptr;
	if (!Function || !In.Require(Function->HasAnyFunctionFlags(Allowed), "the function is for the other side to run"))
	{
		return;
	}
	FStructOnScope Frame(Function);
	FValueDecoder(*this, In, NameBudget).ReadMembers(Function, Frame.GetStructMemory());
	if (!In.Finish())
	{
		return;
	}
	if (!Function->Validate(Target, Frame.GetStructMemory()))
	{
		In.Fail(Function->GetName() + "_Validate refused it");
		return;
	}
	FFrame Stack(Target, Function, Frame.GetStructMemory());
	Function->Invoke(Target, Stack, nullptr);
}

FStatus FSessionBase::ForEachMessage(FByteView Packet, TFunctionRef<bool(EMessage, FWireReader&)> Handle)
{
	FWireReader In(Packet);
	In.Require(In.Left() > 0, "a packet is empty");
	for (bool bGoOn = true; bGoOn && In.Left() > 0;)
	{
		const auto Type = static_cast<EMessage>(In.NumberBelow(static_cast<uint32>(EMessage::Count)));
		FWireReader Body(In.Block());
		bGoOn = In.IsOk() && Handle(Type, Body);
		bGoOn || !Body.IsOk() ? In.Include(Body) : void();
	}
	return In.GetStatus();
}
}
