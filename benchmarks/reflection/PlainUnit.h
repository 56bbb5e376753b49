#pragma once

#include <string>
#include <vector>

/** The members of the class, for the libraries that describe plain C++. */
struct FPlainUnit
{
	int Add(int A, int B) { return Health + A + B; }
	void Heal(float Amount) { Speed += Amount; }
	int GetLevel() const { return Level; }
	void Retitle(const std::string& NewTitle) { Title = NewTitle; }

	int Health = 100;
	int Armor = 5;
	int Level = 1;
	long long Experience = 0;
	float Speed = 1;
	float Weight = 70;
	double Age = 20;
	bool bAlive = true;
	std::string Title;
	std::string Notes;
	std::vector<int> Rolls;
	int Team = 0;
};

#define FOR_EACH_PLAIN_PROPERTY(X) \
	X(Health) X(Armor) X(Level) X(Experience) X(Speed) X(Weight) X(Age) X(bAlive) X(Title) X(Notes) X(Rolls) X(Team)
#define FOR_EACH_PLAIN_FUNCTION(X) X(Add) X(Heal) X(GetLevel) X(Retitle)
