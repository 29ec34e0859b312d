# Model-written; not reviewed by a clinician.
name: Melioidosis
synonyms: [Burkholderia pseudomallei infection, Whitmore disease]
icd10cm: A24.9
urgency: emergency
department: infectious_diseases
summary: >-
  A diabetic or heavy-drinking adult exposed to wet soil or rice paddies in Thailand or northern Australia during the
  rainy season has fever, productive cough and weight loss, or fulminant sepsis. Imaging shows upper lobe consolidation
  or cavities and multiple abscesses in the spleen, liver, prostate or skin. Cultures grow Burkholderia pseudomallei, a
  bipolar-staining gram-negative rod resistant to aminoglycosides.
per_100k: 0.03
age: {newborn: 0.02, infant: 0.03, child: 0.15, teen: 0.15, young: 0.5, middle: 1, old: 0.7}
female_share: 0.33
course: [days, weeks]
findings:
  fever: 0.93
  productive_cough: 0.5
  dyspnoea: 0.4
  weight_loss: 0.3
  diabetes: 0.55
  alcohol_excess: 0.3
  southeast_asia_exposure: 0.8
  soil_exposure: 0.35
  freshwater_exposure: 0.4
  cxr.consolidation: 0.48
  cavitation: 0.2
  liver_abscess_seen: 0.2
  skin_ulcer: 0.15
  hypotension: 0.22
  leucocytosis: 0.7
  positive_blood_culture: 0.55
  burkholderia: 0.93
settled_by: ["Culture of blood, sputum or pus"]
treatments: [antibiotics]
