#include "Features/IModularFeatures.h"

IModularFeatures& IModularFeatures::Get()
{
	// Never destroyed, as a static object's destructor may unregister.
	static IModularFeatures* const Instance = new IModularFeatures();
	return *Instance;
}

void IModularFeatures::RegisterModularFeature(FName Type, IModularFeature* Feature)
{
	checkf(Feature, "The modular feature %s is null", *Type.ToString());
	const FScopedLockModularFeatureList Scope;
	if (TArray<IModularFeature*>& OfType = Features.FindOrAdd(Type); !OfType.Contains(Feature))
	{
		OfType.Add(Feature);
		Registered.Broadcast(Type, Feature);
	}
}

void IModularFeatures::UnregisterModularFeature(FName Type, IModularFeature* Feature)
{
	const FScopedLockModularFeatureList Scope;
	if (TArray<IModularFeature*>* OfType = Features.Find(Type); OfType && OfType->Remove(Feature) > 0)
	{
		Unregistered.Broadcast(Type, Feature);
	}
}

int32 IModularFeatures::GetModularFeatureImplementationCount(FName Type) const
{
	const FScopedLockModularFeatureList Scope;
	const TArray<IModularFeature*>* OfType = Features.Find(Type);
	return OfType ? OfType->Num() : 0;
}

IModularFeature* IModularFeatures::GetModularFeatureImplementation(FName Type, int32 Index) const
{
	const FScopedLockModularFeatureList Scope;
	const TArray<IModularFeature*>* OfType = Features.Find(Type);
	return OfType && OfType->IsValidIndex(Index) ? (*OfType)[Index] : nullptr;
}
