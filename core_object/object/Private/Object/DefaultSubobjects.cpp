#include "ObjectAccess.h"
#include "ObjectTable.h"
#include "UObject/UObjectGlobals.h"

using namespace ZConstruct::Detail;

UObject* UObject::CreateDefaultSubobject(
	FName Name, const UClass* ReturnType, const UClass* ClassToCreate, bool bIsRequired, bool bTransient)
{
	const FObjectInitializer* Initializer = IsInGameThread() ? FindInnermostInitializer() : nullptr;
	if (!Initializer || Initializer->GetObj() != this)
	{
		FatalError("CreateDefaultSubobject(\"%s\") was called on %s outside its constructor. Use NewObject there.",
			*Name.ToString(), *GetFullName());
	}
	return Initializer->CreateDefaultSubobject(this, Name, ReturnType, ClassToCreate, bIsRequired, bTransient);
}

const FObjectInitializer::FOverride* FObjectInitializer::FindOverride(FName SubobjectName) const
{
	return Overrides.FindByPredicate([&](const FOverride& Override) { return Override.Name == SubobjectName; });
}

const FObjectInitializer& FObjectInitializer::SetDefaultSubobjectClass(
	FName SubobjectName, const UClass* SubobjectClass) const
{
	// There is no object to ask yet, only a zeroed cell. UObject's own constructor starts by writing its first word.
	void* VirtualTable = nullptr;
	FMemory::Memcpy(static_cast<void*>(&VirtualTable), static_cast<const void*>(Object), sizeof(VirtualTable));
	if (VirtualTable)
	{
		FatalError("It is too late to change the subobject %s of %s. Do it in the constructor's initializer list: "
				   "Super(ObjectInitializer.SetDefaultSubobjectClass<T>(Name)).",
			*SubobjectName.ToString(), *Class->GetName());
	}
	if (!FindOverride(SubobjectName))
	{
		Overrides.Add({SubobjectName, SubobjectClass});
	}
	return *this;
}

UObject* FObjectInitializer::CreateDefaultSubobject(UObject* SubobjectOuter, FName SubobjectName,
	const UClass* ReturnType, const UClass* ClassToCreate, bool bIsRequired, bool bTransient) const
{
	if (SubobjectName.IsNone() || GObjectTable.Find(SubobjectOuter, SubobjectName))
	{
		FatalError("The constructor of %s makes a default subobject named %s, but each needs a name of its own.",
			*Class->GetName(), *SubobjectName.ToString());
	}
	if (const FOverride* Override = FindOverride(SubobjectName))
	{
		if (!Override->Class && !bIsRequired)
		{
			return nullptr;
		}
		UE_CLOG(!Override->Class, LogObject, Warning,
			TEXT("%s asks not to create %s, but that is made with CreateDefaultSubobject, not the Optional form."),
			*Class->GetName(), *SubobjectName.ToString());
		ClassToCreate = Override->Class ? Override->Class : ClassToCreate;
	}
	if (!ClassToCreate->IsChildOf(ReturnType))
	{
		FatalError("The subobject %s of %s must be a %s, which %s is not.", *SubobjectName.ToString(),
			*Class->GetName(), *ReturnType->GetName(), *ClassToCreate->GetName());
	}

	FObjectAccess::HasDefaultSubobjects(Class) = true;
	const EObjectFlags SubobjectFlags = SubobjectOuter->GetMaskedFlags(RF_PropagateToSubObjects) | RF_DefaultSubObject
		| (bTransient ? RF_Transient : RF_NoFlags);
	return CreateObject(ClassToCreate, SubobjectOuter, SubobjectName, SubobjectFlags, nullptr, false);
}
