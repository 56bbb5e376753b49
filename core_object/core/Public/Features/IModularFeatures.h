#pragma once

#include "Containers/Map.h"
#include "Delegates/Delegate.h"
#include "Features/IModularFeature.h"
#include "HAL/CriticalSection.h"
#include "UObject/NameTypes.h"

/**
 * Lets a module offer an implementation by name to modules that do not link it. It owns none of them. Any thread.
 *   IModularFeatures::Get().RegisterModularFeature("Weather", &Rain);
 *   for (IWeather* Weather : IModularFeatures::Get().GetModularFeatureImplementations<IWeather>("Weather")) {}
 */
class CORE_API IModularFeatures
{
public:
	UE_NONCOPYABLE(IModularFeatures)

	DECLARE_MULTICAST_DELEGATE_TwoParams(FOnModularFeatureRegistered, const FName&, IModularFeature*);
	using FOnModularFeatureUnregistered = FOnModularFeatureRegistered;

	/** Keeps other threads from changing the list. It nests. */
	struct FScopedLockModularFeatureList
	{
		UE_NONCOPYABLE(FScopedLockModularFeatureList)
		FScopedLockModularFeatureList() { Get().LockModularFeatureList(); }
		~FScopedLockModularFeatureList() { Get().UnlockModularFeatureList(); }
	};

	static IModularFeatures& Get();

	/** These two do nothing the second time. */
	void RegisterModularFeature(FName Type, IModularFeature* Feature);
	void UnregisterModularFeature(FName Type, IModularFeature* Feature);

	int32 GetModularFeatureImplementationCount(FName Type) const;
	bool IsModularFeatureAvailable(FName Type) const { return GetModularFeatureImplementationCount(Type) > 0; }

	/** In the order of registration. Null past the end. */
	IModularFeature* GetModularFeatureImplementation(FName Type, int32 Index) const;

	/** The first, which must exist. */
	template <class T>
	T& GetModularFeature(FName Type) const
	{
		IModularFeature* Feature = GetModularFeatureImplementation(Type, 0);
		checkf(Feature, "No modular feature is registered as %s", *Type.ToString());
		return *static_cast<T*>(Feature);
	}

	template <class T>
	TArray<T*> GetModularFeatureImplementations(FName Type) const
	{
		const FScopedLockModularFeatureList Scope;
		TArray<T*> Found;
		while (IModularFeature* Feature = GetModularFeatureImplementation(Type, Found.Num()))
		{
			Found.Add(static_cast<T*>(Feature));
		}
		return Found;
	}

	FOnModularFeatureRegistered& OnModularFeatureRegistered() { return Registered; }
	FOnModularFeatureUnregistered& OnModularFeatureUnregistered() { return Unregistered; }

	void LockModularFeatureList() { Mutex.Lock(); }
	void UnlockModularFeatureList() { Mutex.Unlock(); }

private:
	IModularFeatures() = default;
	~IModularFeatures() = default;

	FCriticalSection Mutex;
	TMap<FName, TArray<IModularFeature*>> Features;
	FOnModularFeatureRegistered Registered;
	FOnModularFeatureUnregistered Unregistered;
};
