#include "GenericTeamAgentInterface.h"

#include "GameFramework/Actor.h"

constinit const FGenericTeamId FGenericTeamId::NoTeam;

static FGenericTeamId::FAttitudeSolverFunction GAttitudeSolver;

void FGenericTeamId::SetAttitudeSolver(const FAttitudeSolverFunction& Solver)
{
	GAttitudeSolver = Solver;
}

FGenericTeamId FGenericTeamId::GetTeamIdentifier(const AActor* TeamMember)
{
	const auto* Agent = Cast<IGenericTeamAgentInterface>(TeamMember);
	return Agent ? Agent->GetGenericTeamId() : NoTeam;
}

ETeamAttitude::Type FGenericTeamId::GetAttitude(FGenericTeamId TeamA, FGenericTeamId TeamB)
{
	if (GAttitudeSolver)
	{
		return GAttitudeSolver(TeamA, TeamB);
	}
	return TeamA.GetId() == TeamB.GetId() ? ETeamAttitude::Friendly : ETeamAttitude::Hostile;
}

ETeamAttitude::Type FGenericTeamId::GetAttitude(const AActor* A, const AActor* B)
{
	const auto* Agent = Cast<IGenericTeamAgentInterface>(A);
	return Agent && B ? Agent->GetTeamAttitudeTowards(*B) : ETeamAttitude::Neutral;
}

ETeamAttitude::Type IGenericTeamAgentInterface::GetTeamAttitudeTowards(const AActor& Other) const
{
	const auto* Agent = Cast<IGenericTeamAgentInterface>(&Other);
	return Agent ? FGenericTeamId::GetAttitude(GetGenericTeamId(), Agent->GetGenericTeamId()) : ETeamAttitude::Neutral;
}
