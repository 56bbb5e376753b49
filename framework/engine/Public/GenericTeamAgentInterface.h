#pragma once

#include "Templates/Function.h"
#include "UObject/Interface.h"

#include "GenericTeamAgentInterface.generated.h"

class AActor;

/** What one team is to another, as FGenericTeamId::GetAttitude answers. */
UENUM(BlueprintType)
namespace ETeamAttitude
{
enum Type : int
{
	Friendly,
	Neutral,
	Hostile,
};
}

/** The number of a team. Unless a solver says otherwise, a team is friendly to itself and hostile to the rest. */
USTRUCT(BlueprintType)
struct ENGINE_API FGenericTeamId
{
	GENERATED_BODY()

	using FAttitudeSolverFunction = TFunction<ETeamAttitude::Type(FGenericTeamId, FGenericTeamId)>;

	constexpr FGenericTeamId(uint8 InTeamID = 255)
		: TeamID(InTeamID)
	{
	}

	operator uint8() const { return TeamID; }
	uint8 GetId() const { return TeamID; }

	/** NoTeam for an actor that is not an IGenericTeamAgentInterface. */
	static FGenericTeamId GetTeamIdentifier(const AActor* TeamMember);
	static ETeamAttitude::Type GetAttitude(FGenericTeamId TeamA, FGenericTeamId TeamB);

	/** Neutral unless both are team agents. */
	static ETeamAttitude::Type GetAttitude(const AActor* A, const AActor* B);

	static void SetAttitudeSolver(const FAttitudeSolverFunction& Solver);
	static void ResetAttitudeSolver() { SetAttitudeSolver({}); }

	static const FGenericTeamId NoTeam;

protected:
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = TeamID)
	uint8 TeamID;
};

/** For Implements<> and class filters. An actor derives from IGenericTeamAgentInterface. */
UINTERFACE()
class ENGINE_API UGenericTeamAgentInterface : public UInterface
{
	GENERATED_BODY()
};

/** For an actor that is on a team. */
class ENGINE_API IGenericTeamAgentInterface
{
	GENERATED_BODY()

public:
	virtual void SetGenericTeamId(const FGenericTeamId& /*TeamID*/) {}
	virtual FGenericTeamId GetGenericTeamId() const { return FGenericTeamId::NoTeam; }
	virtual ETeamAttitude::Type GetTeamAttitudeTowards(const AActor& Other) const;
};
