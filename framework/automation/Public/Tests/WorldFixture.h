#pragma once

#include "Engine/World.h"
#include "LaunchEngineLoop.h"
#include "Misc/AutomationValues.h"

#include <string>

/**
 * A fresh engine for one test, with a world that has begun play, a game mode and a player:
 *   TEST_CASE_METHOD(FWorldFixture, "A mine goes off") { AMine* Mine = Spawn<AMine>(); TickFor(2); ... }
 * It needs nothing of Catch2, so it serves any test library. A failure to start ends the program with the cause.
 */
class ENGINE_API FWorldFixture
{
public:
	UE_NONCOPYABLE(FWorldFixture)

	/** The command line is a game's, so it may name a map. */
	explicit FWorldFixture(FStringView ProjectFile = {}, const TCHAR* CommandLine = TEXT(""));
	~FWorldFixture();

	/** The world being played, which changes with travel. */
	[[nodiscard]] UWorld* GetWorld() const;

	template <class T>
	T* Spawn(const FVector& Location = FVector::ZeroVector, const FRotator& Rotation = FRotator::ZeroRotator)
	{
		return GetWorld()->SpawnActor<T>(Location, Rotation);
	}

	/** These run whole frames of the engine, each FrameTime long, and never sleep. */
	void Tick(int32 Frames = 1);
	void TickFor(double Seconds);

	/** False if the condition still does not hold after that many seconds of frames. */
	[[nodiscard]] bool TickUntil(TFunctionRef<bool()> Condition, double MaxSeconds = 10);

	float FrameTime = 1.f / 60;

private:
	FEngineLoop Loop;
};

// Has Catch2 show these values in a failure, whether it is included before this header or after it.
namespace Catch
{
template <typename T, typename>
struct StringMaker;

#define ZC_CATCH_STRING_MAKER(Type) \
	template <> \
	struct StringMaker<Type, void> \
	{ \
		static std::string convert(const Type& Value) \
		{ \
			return *ZConstruct::Detail::DescribeValue(Value); \
		} \
	};
ZC_CATCH_STRING_MAKER(FString)
ZC_CATCH_STRING_MAKER(FName)
ZC_CATCH_STRING_MAKER(FText)
ZC_CATCH_STRING_MAKER(FVector)
ZC_CATCH_STRING_MAKER(FVector2D)
ZC_CATCH_STRING_MAKER(FRotator)
ZC_CATCH_STRING_MAKER(FQuat)
ZC_CATCH_STRING_MAKER(FTransform)
#undef ZC_CATCH_STRING_MAKER
}
