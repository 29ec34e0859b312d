# Model-written; not reviewed by a clinician.
name: Ehrlichiosis
synonyms: [Human monocytic ehrlichiosis, Ehrlichia chaffeensis infection]
icd10cm: A77.40
urgency: urgent
department: infectious_diseases
summary: >-
  One to two weeks after a lone star tick bite in the southeastern or south-central United States, an adult has fever,
  chills, headache, myalgia and nausea, sometimes with confusion. Most have no rash. Labs show leukopenia,
  thrombocytopenia and elevated transaminases. The blood smear may show mulberry-like inclusions, morulae, in the
  cytoplasm of monocytes, and Ehrlichia PCR is positive.
per_100k: 0.6
age: {newborn: 0, infant: 0.01, child: 0.15, teen: 0.15, young: 0.35, middle: 0.85, old: 1}
female_share: 0.42
course: [days]
findings:
  fever: 0.97
  headache: 0.75
  myalgia: 0.68
  malaise: 0.7
  chills: 0.55
  nausea: 0.45
  confusion: 0.2
  rash: 0.25
  tick_bite: 0.65
  outdoor_exposure: 0.6
  southeast_us_exposure: 0.4
  midwest_us_exposure: 0.35
  leucopenia: 0.7
  thrombocytopenia: 0.8
  raised_transaminases: 0.82
  hyponatraemia: 0.35
  monocyte_morulae: 0.5
  leucocytosis: 0.03
  maculopapular_rash: 0.2
  petechiae: 0.1
settled_by: [Ehrlichia PCR, Blood smear]
treatments: [antibiotics]
