# Model-written; not reviewed by a clinician.
name: McArdle disease
synonyms: [Glycogen storage disease type V, Myophosphorylase deficiency, Muscle glycogen phosphorylase deficiency,
  GSD V, Glycogen storage disease type 5, McArdle syndrome]
icd10cm: E74.04
urgency: routine
department: neurology
summary: >-
  A teenager or young adult has always had painful muscle cramps and early fatigue within minutes of sprinting or
  lifting, easing after a short rest with a second wind. Hard exercise is followed by cola-colored urine. Examination
  and glucose are normal. Creatine kinase is high at rest, lactate fails to rise on forearm exercise, and muscle shows
  subsarcolemmal glycogen.
per_100k: 0.25
age: {newborn: 0, infant: 0, child: 0.3, teen: 1, young: 0.8, middle: 0.15, old: 0.02}
female_share: 0.45
course: [months, years]
findings:
  exercise_cramps: 0.9
  muscle_cramps: 0.88
  exercise_intolerance: 0.88
  myalgia: 0.78
  second_wind: 0.62
  dark_urine: 0.55
  myoglobinuria: 0.55
  raised_ck: 0.93
  flat_lactate_curve: 0.88
  glycogen_accumulation: 0.75
  fatigue: 0.55
  muscle_weakness: 0.3
  hepatomegaly: 0.01
  hypoglycaemia: 0.01
settled_by: [PYGM gene test, Non-ischaemic forearm exercise test]
treatments: [lifestyle]
