#pragma once

#include "Containers/Array.h"
#include "Containers/UnrealString.h"

/** One timed step. Spans are listed in the order in which they began, so a span's children follow it. */
struct FBootTraceSpan
{
	FString Name;
	FString Subject; // The module, class or object that the step is for, if any.
	int32 Depth = 0;
	double StartSeconds = 0; // On FPlatformTime's clock.
	double EndSeconds = 0;
};

/** Records what the game thread does between Start and Stop. It costs one test for each span while it is off. */
class CORE_API FBootTrace
{
public:
	static void Start();

	/** Ends the spans that are still open, and hands over all of them. */
	static TArray<FBootTraceSpan> Stop();
	static bool IsRecording() { return __atomic_load_n(&bRecording, __ATOMIC_RELAXED); }

private:
	friend class FBootTraceScope;
	static bool bRecording;
};

/** Times its scope as a span of the boot trace, unless Name is null: `FBootTraceScope Span("BeginPlay", Actor);`. */
class [[nodiscard]] FBootTraceScope
{
public:
	UE_NONCOPYABLE(FBootTraceScope)

	explicit FBootTraceScope(const TCHAR* Name, FStringView Subject = {})
	{
		if (UNLIKELY(FBootTrace::IsRecording()))
		{
			Begin(Name, Subject);
		}
	}

	/** The object is asked for its name only while the trace is recording. */
	template <class T>
		requires requires(const T* Object) { Object->GetName(); }
	FBootTraceScope(const TCHAR* Name, const T* Object)
	{
		if (UNLIKELY(FBootTrace::IsRecording()))
		{
			Begin(Name, Object ? Object->GetName() : FString());
		}
	}

	~FBootTraceScope()
	{
		if (UNLIKELY(Ticket != 0))
		{
			End();
		}
	}

private:
	CORE_API void Begin(const TCHAR* Name, FStringView Subject);
	CORE_API void End() const;

	int64 Ticket = 0;
};

#define SCOPED_BOOT_TIMING(Name) const FBootTraceScope PREPROCESSOR_JOIN(BootTraceScope, __LINE__)(Name)
