#pragma once

#include <QList>
#include <QObject>
#include <QString>

class FQtUnit : public QObject
{
	Q_OBJECT
	Q_PROPERTY(int Health MEMBER Health)
	Q_PROPERTY(int Armor MEMBER Armor)
	Q_PROPERTY(int Level MEMBER Level)
	Q_PROPERTY(qlonglong Experience MEMBER Experience)
	Q_PROPERTY(float Speed MEMBER Speed)
	Q_PROPERTY(float Weight MEMBER Weight)
	Q_PROPERTY(double Age MEMBER Age)
	Q_PROPERTY(bool bAlive MEMBER bAlive)
	Q_PROPERTY(QString Title MEMBER Title)
	Q_PROPERTY(QString Notes MEMBER Notes)
	Q_PROPERTY(QList<int> Rolls MEMBER Rolls)
	Q_PROPERTY(int Team MEMBER Team)

public:
	Q_INVOKABLE int Add(int A, int B) { return Health + A + B; }
	Q_INVOKABLE void Heal(float Amount) { Speed += Amount; }
	Q_INVOKABLE int GetLevel() const { return Level; }
	Q_INVOKABLE void Retitle(const QString& NewTitle) { Title = NewTitle; }

	int Health = 100;
	int Armor = 5;
	int Level = 1;
	qlonglong Experience = 0;
	float Speed = 1;
	float Weight = 70;
	double Age = 20;
	bool bAlive = true;
	QString Title;
	QString Notes;
	QList<int> Rolls;
	int Team = 0;
};

// clang-format off
class FQtLevel1 : public FQtUnit { Q_OBJECT };
class FQtLevel2 : public FQtLevel1 { Q_OBJECT };
class FQtLevel3 : public FQtLevel2 { Q_OBJECT };
class FQtLevel4 : public FQtLevel3 { Q_OBJECT };
class FQtLevel5 : public FQtLevel4 { Q_OBJECT };
class FQtLevel6 : public FQtLevel5 { Q_OBJECT };
class FQtLevel7 : public FQtLevel6 { Q_OBJECT };
class FQtLevel8 : public FQtLevel7 { Q_OBJECT };
class FQtStranger : public FQtUnit { Q_OBJECT };
// clang-format on
