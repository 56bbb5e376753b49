#include "ObjectConstruction.h"

#include "ConfigHooks.h"
#include "ObjectTable.h"
#include "UObject/PropertyWalker.h"
#include "UObject/UObjectGlobals.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
namespace
{
/** Works through a list of pairs, not by recursion, so a long chain of instanced objects is no danger. */
class FTemplateCopier
{
public:
	FTemplateCopier(UObject* Object, UObject* Template) { AddPair(Template, Object, false); }

	void Run()
	{
		for (int32 Index = 0; Index < Pairs.Num(); ++Index)
		{
			CopyAndInstance(Pairs[Index]);
		}
		// Only now is it known for every part of the template what stands for it.
		for (const FPair& Pair : Pairs)
		{
			ForEachCopiedProperty(Pair, [&](const FProperty* Property) { RedirectReferences(Property, Pair.Copy); });
		}
		for (int32 Index = Pairs.Num() - 1; Index > 0; --Index)
		{
			if (Pairs[Index].bMadeHere)
			{
				FinishInitialization(Pairs[Index].Copy);
			}
		}
	}

private:
	struct FPair
	{
		UObject* Source;
		UObject* Copy;
		bool bMadeHere;
	};

	void AddPair(UObject* Source, UObject* Copy, bool bMadeHere)
	{
		Pairs.Add({Source, Copy, bMadeHere});
		Copies.Add(Source, Copy);
		if (!FObjectAccess::HasDefaultSubobjects(Copy->GetClass()))
		{
			return;
		}
		TArray<UObject*> Subobjects;
		Copy->GetDefaultSubobjects(Subobjects);
		for (UObject* Subobject : Subobjects)
		{
			UObject* Namesake = GObjectTable.Find(Source, Subobject->GetFName());
			if (Namesake && Subobject->IsA(Namesake->GetClass()))
			{
				AddPair(Namesake, Subobject, false);
			}
		}
	}

	template <class TVisitor>
	void ForEachCopiedProperty(const FPair& Pair, TVisitor&& Visit) const
	{
		if (IsNativeDefaultObject(Pair.Source))
		{
			for (const FProperty* Property : FObjectAccess::GetConfigProperties(Pair.Source->GetClass()))
			{
				Visit(Property);
			}
			return;
		}
		// No constructor gives an instance the defaults of a class made at run time, so the transient ones come too.
		const UObject* Template = Pairs[0].Source;
		const bool bFromRuntimeDefaults =
			Template->HasAnyFlags(RF_ClassDefaultObject) && !IsNativeDefaultObject(Template);
		for (const FProperty* Property = Pair.Source->GetClass()->PropertyLink; Property;
			Property = Property->PropertyLinkNext)
		{
			if (!Property->HasAnyPropertyFlags(CPF_Transient) || bFromRuntimeDefaults)
			{
				Visit(Property);
			}
		}
	}

	// By value: instancing adds pairs.
	void CopyAndInstance(const FPair Pair)
	{
		ForEachCopiedProperty(Pair,
			[&](const FProperty* Property)
			{
				if (!Property->IsCopyable())
				{
					// What a default subobject holds came from the same constructor that has just run again.
					UE_CLOG(!Pair.Source->IsTemplate(RF_ClassDefaultObject), LogObject, Error,
						TEXT("%s cannot be copied, so it keeps its default, not the value in the template %s."),
						*Property->GetName(), *Pair.Source->GetFullName());
					return;
				}
				Property->CopyCompleteValue_InContainer(Pair.Copy, Pair.Source);
				if (Property->HasAnyPropertyFlags(CPF_InstancedReference | CPF_ContainsInstancedReference))
				{
					InstanceReferences(Property, Pair.Copy);
				}
			});
	}

	void InstanceReferences(const FProperty* Property, UObject* Owner)
	{
		RemapObjectReferences(Property, Owner,
			[&](UObject* Referenced, const FProperty* Leaf)
			{
				// A class that is DefaultToInstanced is often just pointed at, as another actor's component is.
				const bool bOwned =
					Leaf->HasAnyPropertyFlags(CPF_PersistentInstance) || Referenced->IsIn(Pairs[0].Source);
				if (Leaf->HasAnyPropertyFlags(CPF_InstancedReference) && bOwned)
				{
					Instance(Referenced, Owner);
				}
				return Referenced;
			});
	}

	UObject* Instance(UObject* Source, UObject* FallbackOuter)
	{
		UObject* Outer = FallbackOuter;
		if (!Copies.Contains(Source) && (Copies.Contains(Source->GetOuter()) || Source->IsIn(Pairs[0].Source)))
		{
			// Making the outer may make Source too, as its default subobject.
			Outer = Instance(Source->GetOuter(), FallbackOuter);
		}
		if (UObject* Existing = Copies.FindRef(Source))
		{
			return Existing;
		}

		const FName Name = GObjectTable.Find(Outer, Source->GetFName()) ? FName() : Source->GetFName();
		const EObjectFlags Flags =
			Outer->GetMaskedFlags(RF_PropagateToSubObjects) | Source->GetMaskedFlags(RF_Transient);
		UObject* Copy = AllocateAndConstruct({Source->GetClass(), Outer, Name, Flags, Source});
		if (!Name.IsNone() && FObjectAccess::GetChosenName(Source).IsNone())
		{
			FObjectAccess::SetNameIsGenerated(Copy, true);
		}
		AddPair(Source, Copy, true);
		return Copy;
	}

	void RedirectReferences(const FProperty* Property, UObject* Owner) const
	{
		RemapObjectReferences(Property, Owner,
			[&](UObject* Referenced, const FProperty*)
			{
				UObject* Copy = Copies.FindRef(Referenced);
				return Copy ? Copy : Referenced;
			});
	}

	TArray<FPair> Pairs;
	TMap<UObject*, UObject*> Copies;
};
}

void CopyFromTemplate(UObject* Object, UObject* Template, bool bCopyTransientsFromClassDefaults)
{
	if (UNLIKELY(GConfigAwaitsInstance))
	{
		ResolveConfigBeforeInstance(Object->GetClass());
	}

	// What a template does not give, the class's defaults do, where the constructor has not.
	UObject* Defaults = Object->GetClass()->GetDefaultObject();
	if (Defaults != Template && Defaults != Object)
	{
		const bool bSameClass = Template->GetClass() == Object->GetClass() && !IsNativeDefaultObject(Template);
		for (const FProperty* Property = Object->GetClass()->PropertyLink; Property;
			Property = Property->PropertyLinkNext)
		{
			const bool bTransient = Property->HasAnyPropertyFlags(CPF_Transient);
			const bool bWanted = (bTransient && bCopyTransientsFromClassDefaults)
				|| ((bTransient || !bSameClass)
					&& (Property->HasAnyPropertyFlags(CPF_Config)
						|| !Property->GetOwnerClass()->HasAnyClassFlags(CLASS_Native)));
			if (bWanted && Property->IsCopyable()
				&& !Property->HasAnyPropertyFlags(CPF_InstancedReference | CPF_ContainsInstancedReference))
			{
				Property->CopyCompleteValue_InContainer(Object, Defaults);
			}
		}
	}
	FTemplateCopier(Object, Template).Run();
}
}
